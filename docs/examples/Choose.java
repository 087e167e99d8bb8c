// Prints a trace by hand, as docs/traces.md describes:
//
//     java Choose.java > choose.jsonl
//     hanoi export choose.jsonl
public class Choose {
    // The code that the lesson shows. Line events count its lines from 1.
    static final String SOURCE = """
        int choose(int n, int k) {
            if (k == 0 || k == n) return 1;
            int with = choose(n - 1, k - 1);
            int without = choose(n - 1, k);
            return with + without;
        }
        """;

    // The number of ways to choose k things out of n.
    static int choose(int n, int k) {
        event("{'call': 'choose', 'arguments': {'n': %s, 'k': %s}, 'line': 1}", n, k);
        event("{'line': 2}");
        if (k == 0 || k == n) return returned(1);

        event("{'line': 3}");
        int with = choose(n - 1, k - 1);
        event("{'set': {'with': %s}}", with);

        event("{'line': 4}");
        int without = choose(n - 1, k);
        event("{'set': {'without': %s}}", without);

        event("{'line': 5}");
        return returned(with + without);
    }

    static int returned(int result) {
        event("{'return': %s}", result);
        return result;
    }

    // JSON needs double quotes, but single ones are easier to read in a Java string.
    static void event(String template, Object... values) {
        System.out.println(template.replace('\'', '"').formatted(values));
    }

    public static void main(String[] args) {
        event("{'trace': 1, 'language': 'java', 'source': '%s'}", SOURCE.replace("\n", "\\n"));
        choose(4, 2);
    }
}
