# A student's match-3 program. With -v bug=NAME it has one of the known mistakes.
function line(r, c, dr, dc, count,    i, j, start, run, found, k) {
    start = 0
    run = 1
    for (i = 1; i <= count; i++) {
        if (i < count && at(r, c, dr, dc, i) == at(r, c, dr, dc, start)) {
            run++
            continue
        }
        if (i == count && bug == (dr ? "column_end" : "row_end")) break
        k = i - start
        if (run >= 3 && k > 1 && at(r, c, dr, dc, start) && !(bug == "up_to_five" && k > 5) && !(bug == "first_only" && found)) {
            for (j = start; j < i - (bug == "in_place" ? k % 3 : run > k); j++) mark[cell(r, c, dr, dc, j)]++
            found = 1
        }
        start = i
        run = bug == "no_reset" && dr && found ? 4 : 1
    }
}
function cell(r, c, dr, dc, i) { return (r + dr * i) * m + c + dc * i }
function at(r, c, dr, dc, i) { return a[cell(r, c, dr, dc, i)] }
function alike(i, j) { return j >= 0 && j < n * m && a[i] == a[j] && (i % m == j % m || int(i / m) == int(j / m)) }
function spread(    i, d, again) {
    do {
        again = 0
        for (i = 0; i < n * m; i++)
            for (d = 1; d <= 4; d++)
                if (!mark[i] && alike(i, i + step[d]) && mark[i + step[d]]) again = mark[i] = 1
    } while (again)
}
{ for (i = 1; i <= NF; i++) words[count++] = $i }
END {
    n = words[0]
    m = words[1]
    split(1 " " (-1) " " (m > 1 ? m " " (-m) : "9999 9999"), step, " ")
    for (i = 0; i < n * m; i++) a[i] = words[i + 2]
    if (bug == "carry") line(0, 0, 0, 1, n * m)
    else for (r = 0; r < n; r++) line(r, 0, 0, 1, bug == "row_bound" && n < m ? n : m)
    if (bug == "rows_first" || bug == "in_place") for (i = 0; i < n * m; i++) if (mark[i]) a[i] = 0
    for (c = 0; c < m; c++) line(0, c, 1, 0, bug == "column_bound" && m < n ? m : n)
    if (bug == "group")
        for (i = 0; i < n * m; i++)
            if (alike(i, i + step[1]) + alike(i, i + step[2]) + alike(i, i + step[3]) + alike(i, i + step[4]) >= 2) mark[i] = 1
    if (bug == "group" || bug == "neighbours") spread()
    for (i = 0; i < n * m; i++) printf "%d%s", (bug == "negation" ? mark[i] == 1 : mark[i]) ? 0 : a[i], (i + 1) % m ? " " : "\n"
}
