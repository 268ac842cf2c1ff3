package game

import (
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"tiptoe/levels"
)

// levelList is the report of -list.
type levelList struct {
	Levels []listedLevel `json:"levels"`
}

type listedLevel struct {
	ID       string `json:"id"`
	Name     string `json:"name"`
	Guards   int    `json:"guards"`
	Campaign bool   `json:"campaign"`
}

func (f *flags) runList(stdout io.Writer) error {
	var list levelList
	for _, entry := range levels.BuiltIn() {
		list.Levels = append(list.Levels, listedLevel{entry.ID, entry.Name, entry.Guards, entry.Campaign})
	}
	return f.print(stdout, list)
}

func (l levelList) String() string {
	var text strings.Builder
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "ID\tName\tGuards\tCampaign")
	for _, level := range l.Levels {
		fmt.Fprintf(table, "%s\t%s\t%d\t%s\n", level.ID, level.Name, level.Guards, map[bool]string{true: "yes", false: "no"}[level.Campaign])
	}
	_ = table.Flush() // A builder takes all.
	return text.String()
}
