package boardbench.go.engine;

import boardbench.Peers;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/** Shell scripts that speak KataGo's analysis protocol. */
public final class ScriptedKataGo {
    /** Thinks that C3 is always best, and that the game is even until Black loses 10 points by playing A1. */
    public static final String ANSWER = """
            case $query in *'["B","A1"]'*) lead=-10;; *) lead=0;; esac
            visits=${query#*maxVisits\\":}
            echo '{"id":"'$id'","field":"rules","warning":"Using the nearest rules"}'
            echo '{"id":"'$id'","isDuringSearch":true}'
            echo '{"id":"'$id'","moveInfos":[{"order":1,"move":"pass","pv":[],"scoreLead":-7,"visits":1},\
            {"order":0,"pv":["C3","pass","D4"],"scoreLead":'$lead',"visits":1}],\
            "rootInfo":{"scoreLead":'$lead',"winrate":0.25,"visits":'${visits%%,*}'}}'
            """;

    private ScriptedKataGo() {}

    /** Returns a script that runs some commands for each query, with {@code $query} and {@code $id} set. */
    public static String script(String commands) {
        return "#!" + Peers.require("sh") + "\n" + """
                while read -r query; do
                case $query in *terminate*) echo "$query"; continue;; esac
                id=${query#*id\\":\\"}; id=${id%%\\"*}
                """ + commands + "\ndone\n";
    }

    static KataGo start(String commands, Duration silenceLimit) throws EngineException {
        return new KataGo(
                List.of(Peers.require("sh").toString(), "-c", script(commands)),
                Path.of("network.bin.gz"),
                silenceLimit);
    }

    static KataGo start(String commands) throws EngineException {
        return start(commands, Duration.ofMinutes(1));
    }
}
