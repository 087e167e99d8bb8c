#[derive(Debug)]
struct Search {
    edges: Vec<Vec<usize>>,
    seen: Vec<bool>,
    count: u32,
}

impl Search {
    fn visit(&mut self, node: usize) {
        if self.seen[node] {
            return;
        }
        self.seen[node] = true;
        self.count += 1;
        for next in self.edges[node].clone() {
            self.visit(next);
        }
    }
}

fn main() {
    let edges = vec![vec![1, 2], vec![3], vec![3], vec![0], vec![2]];
    let mut search = Search { edges, seen: vec![false; 5], count: 0 };
    search.visit(0);
    println!("{}", search.count);
}
