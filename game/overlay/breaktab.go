package overlay

import (
	"slices"
	"strings"

	"github.com/ebitenui/ebitenui/widget"

	"tiptoe/ai/event"
	"tiptoe/ai/tree"
	"tiptoe/game/overlay/breakpoints"
	"tiptoe/game/overlay/panel"
	"tiptoe/game/ui"
)

// breakTab sets breakpoints.
type breakTab struct {
	*selection
	breaks *breakpoints.Set
	// page chooses among the sorts of point.
	page int
	// field takes a condition, and filter a part of the names to list.
	field, filter *widget.TextInput
	// mistake is that of the last condition typed.
	mistake error
}

// The pages of points.
const (
	taskPage = iota
	queryPage
	actPage
	subtreePage
	messagePage
)

func (*breakTab) Name() string { return "Break" }

func (t *breakTab) Build(k *panel.Kit) ui.Widget {
	points, conditions := k.List(19+k.SpareLines, t.pointRows), k.List(4, t.conditionRows)
	points.Press = func(i int) {
		if points := t.points(); i < len(points) {
			t.breaks.Toggle(points[i])
		}
	}
	conditions.Press = func(i int) {
		if texts := t.breaks.Conditions(); i < len(texts) {
			t.breaks.RemoveCondition(texts[i])
		}
	}
	t.field = k.Field(0, "laps > 3 and not tired", t.addCondition)
	t.filter = k.Field(0, "find", func(string) {})
	var pages []ui.Widget
	for i, name := range [...]string{"Tasks", "Queries", "Acts", "Subtrees", "Messages"} {
		pages = append(pages, k.Button(name, func() { t.page = i }).LitWhen(func() bool { return t.page == i }))
	}
	word := t.game.Word
	return k.Column(
		k.Spread(0, k.Heading("Stop time when"), k.Button("Clear all", t.breaks.Clear).EnabledWhen(t.breaks.Armed)),
		k.WithTip(k.Switch(word("The inspected {agent} wakes"), &t.breaks.OnWake), word("Click any {agent} to inspect it. Key: B")),
		k.Rule(),
		k.Switch(word("Only for the inspected {agent}"), &t.breaks.OnlySelected),
		k.Heading("A condition becomes true"), t.field, conditions,
		k.Heading("One of these starts, or is heard"), k.Grid(3, append(pages, t.filter)...), points,
	)
}

func (t *breakTab) addCondition(text string) {
	if t.mistake = t.breaks.AddCondition(&t.game, text, t.number); t.mistake == nil {
		t.field.SetText("")
	}
}

func (t *breakTab) conditionRows(rows []panel.Row) []panel.Row {
	if t.mistake != nil {
		rows = append(rows, mistakeRow(t.mistake))
	}
	for i, text := range t.breaks.Conditions() {
		row := pointRow(text, i, true)
		row.Tip = text + "\nClick to clear it."
		rows = append(rows, row)
	}
	if len(rows) == 0 {
		rows = append(rows, panel.Remark(`Write what could follow "when:" in a tree file, and press Enter.`))
	}
	return rows
}

// names lists what the game's trees hold, and the messages that they send or wait for.
func (t *breakTab) names() (names tree.Names, messages []string) {
	var running []*tree.Tree
	for _, id := range t.game.AllAgents() {
		if runs := t.game.Trees.TreeOf(id); runs != nil && !slices.Contains(running, runs) {
			running = append(running, runs)
		}
	}
	names = tree.NamesIn(running...)
	for _, loaded := range t.Files.AllLoaded() {
		n := loaded.Names
		names = tree.Names{Tasks: append(names.Tasks, n.Tasks...), Acts: append(names.Acts, n.Acts...), Subtrees: append(names.Subtrees, n.Subtrees...)}
		for _, message := range loaded.Messages {
			messages = append(messages, message.Name)
		}
	}
	return names, messages
}

// points lists those of the chosen page.
func (t *breakTab) points() (points []breakpoints.Point) {
	names, messages := t.names()
	sort := [...]struct {
		names []string
		event event.Type
	}{
		taskPage: {names.Tasks, event.Task}, queryPage: {names.Tasks, event.Task}, actPage: {names.Acts, event.Act},
		subtreePage: {names.Subtrees, event.Subtree}, messagePage: {messages, event.Message},
	}[t.page]
	slices.Sort(sort.names)
	for _, name := range slices.Compact(sort.names) {
		if strings.HasPrefix(name, "query ") == (t.page == queryPage) && strings.Contains(strings.ToLower(name), strings.ToLower(t.filter.GetText())) {
			points = append(points, breakpoints.Point{Type: sort.event, Name: name})
		}
	}
	return points
}

func (t *breakTab) pointRows(rows []panel.Row) []panel.Row {
	for i, point := range t.points() {
		rows = append(rows, pointRow(point.Name, i, t.breaks.Has(point)))
	}
	if len(rows) == 0 {
		rows = append(rows, panel.Remark("There are none."))
	}
	return rows
}

func pointRow(text string, key int, set bool) panel.Row {
	row := panel.Row{Text: text, Ink: ui.Muted, Mark: panel.Ring, MarkInk: ui.Faint, Pressable: true, Key: key}
	if set {
		row.Ink, row.Mark, row.MarkInk, row.Bar, row.Tint = ui.Paper, panel.Dot, ui.Danger, 1, ui.Danger.Fade(0.16)
	}
	return row
}

func mistakeRow(err error) panel.Row {
	return panel.Row{Text: err.Error(), Tip: err.Error(), Style: panel.Small, Ink: ui.Caution, Wraps: true}
}
