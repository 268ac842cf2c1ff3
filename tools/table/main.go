// Table measures the game and its peers in one go and prints the figures as a
// Markdown table. Run it from the repository's root, on a quiet machine.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"text/tabwriter"
)

func main() {
	log.SetFlags(0)
	maps := flag.String("maps", "", "a `folder` of Moving AI .map and .map.scen files; without it, routes are timed on generated maps")
	flag.Parse()
	if err := run(*maps); err != nil {
		log.Fatal(err)
	}
}

func run(maps string) (err error) {
	if maps != "" {
		if maps, err = filepath.Abs(maps); err != nil {
			return err
		}
	}
	folder, err := os.MkdirTemp("", "tiptoe-bench")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(folder) }()
	t := &table{game: filepath.Join(folder, "tiptoe.exe"), maps: maps, out: tabwriter.NewWriter(os.Stdout, 0, 0, 1, ' ', 0)}
	t.output(".", "go", "build", "-o", t.game, ".")
	t.row("What", "Measured", "Peer")
	t.row("---", "---", "---")
	for _, part := range []func(){t.trees, t.ticks, t.hugeCities, t.crowds, t.alarms, t.mazes, t.routes, t.rewinding, t.drawing} {
		part()
	}
	if t.err != nil {
		return t.err
	}
	return t.out.Flush()
}

// table collects rows. After the first failure it measures nothing more.
type table struct {
	game, maps string
	out        *tabwriter.Writer
	err        error
}

func (t *table) row(what, measured, beside string) {
	fmt.Fprintf(t.out, "| %s\t| %s\t| %s\t|\n", what, measured, beside)
}
