// What "analyze go FOLDER --json" does, with Sabaki's libraries.
const fs = require('fs')
const path = require('path')
const sgf = require('@sabaki/sgf')
const Board = require('@sabaki/go-board')

const SIGNS = {AB: 1, AW: -1, AE: 0, B: 1, W: -1}

function analyze(root, file, game) {
  const [columns, rows = columns] = (root.data.SZ || ['19'])[0].split(':').map(Number)
  let board = Board.fromDimensions(columns, rows)
  let moves = 0
  const played = new Map()
  for (let node = root; node; node = node.children[0]) {
    for (const id of ['AE', 'AB', 'AW']) {
      for (const vertex of (node.data[id] || []).flatMap(sgf.parseCompressedVertices)) board.set(vertex, SIGNS[id])
    }
    for (const id of ['B', 'W'].filter(id => node.data[id])) {
      const point = node.data[id][0]
      const vertex = sgf.parseVertex(point)
      moves++
      if (board.has(vertex)) {
        board = board.makeMove(SIGNS[id], vertex)
        played.set(point, [...(played.get(point) || []), moves])
      }
    }
  }
  const first = id => (root.data[id] || [null])[0]
  return {
    file, game, size: [columns, rows], black: first('PB'), white: first('PW'), komi: Number(first('KM')), moves,
    position: board.signMap.map(row => row.map(sign => 'O.X'[sign + 1]).join('')),
    repeats: [...played.values()].filter(numbers => numbers.length > 1),
  }
}

for (const name of fs.readdirSync(process.argv[2]).sort()) {
  const file = path.join(process.argv[2], name)
  sgf.parseFile(file).forEach((root, i) => console.log(JSON.stringify(analyze(root, file, i + 1))))
}
