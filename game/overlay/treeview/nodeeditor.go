package treeview

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/ebitenui/ebitenui/widget"
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"tiptoe/ai/tree/treefile"
	"tiptoe/ai/tree/treefile/treeedit"
	"tiptoe/game/overlay/treeview/graph"
	"tiptoe/game/ui"
)

// detailsWidth is that of the panel about the selected node, in points.
const detailsWidth = 330

// The keys of the fields that are no modifiers. They are their labels too.
const (
	bodyKey   = "do"
	beforeKey = "before"
	afterKey  = "after"
	insideKey = "inside"
	wrapKey   = "wrap in"
)

var positions = map[string]treeedit.Position{beforeKey: treeedit.Before, afterKey: treeedit.After, insideKey: treeedit.Inside}

// nodeEditor is the panel about the selected node: its fields, and below them what there is to say.
type nodeEditor struct {
	*session
	shown  *visibility
	panel  *widget.Container
	onLeft bool
	fields map[string]*widget.TextInput
	notes  notes

	// filled is the node that the fields were filled from.
	filled *graph.Node
	// active is the key of the field that is being worked on, or "". starting says that it is yet to get the keyboard.
	active   string
	starting bool
	// typed is that field's text, and completion what could follow, of which one is highlighted.
	typed       string
	completion  completion
	highlighted int
	words       []treefile.Entry
}

func (e *nodeEditor) build(t *ui.Theme, height int) ui.Widget {
	e.fields, e.filled, e.active, e.onLeft = map[string]*widget.TextInput{}, nil, "", false
	fields := t.Column()
	for _, key := range slices.Concat(treefile.Modifiers(), []string{bodyKey, beforeKey, afterKey, insideKey, wrapKey}) {
		hint := map[string]string{"when": "always", wrapKey: "sequence, select, succeed…", "timeout": "2s", "retry": "2s", "repeat": "3"}[key]
		if _, adds := positions[key]; adds {
			hint = "the new node"
		}
		e.fields[key] = t.Field(0, hint, func(text string) { e.submit(key, text) })
		label := t.Label(t.Small, key)
		label.GetWidget().MinWidth = t.Px(44)
		fields.AddChild(e.shown.when(func() bool { return e.hasField(key) }, t.Spread(1, label, e.fields[key])))
	}
	button := func(label, key string) *ui.Control {
		return t.Button(label, func() { e.start(key) }).LitWhen(func() bool { return e.active == key })
	}
	var modifiers []ui.Widget
	for _, key := range treefile.Modifiers() {
		modifiers = append(modifiers, button("+ "+key, key))
	}
	holdsNodes := func() bool { return e.selected != nil && e.selected.Call == "" }
	e.panel = t.Panel(detailsWidth,
		t.Canvas(0, 34, func(dst *ebiten.Image, area image.Rectangle) { e.paintHeading(t, dst, area) }),
		t.Grid(3,
			button("Add before", beforeKey), button("Add after", afterKey), button("Add inside", insideKey).EnabledWhen(holdsNodes),
			button("Wrap", wrapKey), t.Button("Unwrap", func() { e.change(treeedit.Editor.Unwrap) }).EnabledWhen(holdsNodes),
			t.Button("Remove", func() { e.change(treeedit.Editor.Remove) }),
		),
		t.Grid(4, modifiers...), fields, t.Rule(), e.notes.build(t, e),
	)
	e.panel.GetWidget().MinHeight = height
	return e.panel
}

// moveTo puts the panel at the left or the right of the graph.
func (e *nodeEditor) moveTo(left bool) {
	if left != e.onLeft {
		e.onLeft = left
		e.notes.theme.Anchor(e.panel, map[bool]ui.Place{true: ui.Start, false: ui.End}[left], ui.Start, 0)
		e.shown.root.RequestRelayout()
	}
}

func (e *nodeEditor) hasField(key string) bool {
	return e.selected != nil && (key == "when" || key == bodyKey || key == e.active || e.selected.Modifier(key) != "")
}

func (e *nodeEditor) covers(pixel image.Point) bool {
	return e.selected != nil && pixel.In(e.panel.GetWidget().Rect)
}

func (e *nodeEditor) paintHeading(t *ui.Theme, dst *ebiten.Image, area image.Rectangle) {
	if n := e.selected; n != nil {
		half := image.Rect(area.Min.X, area.Min.Y, area.Max.X, area.Min.Y+area.Dy()/2)
		t.Head.DrawIn(dst, n.Name(), half)
		t.Small.DrawIn(dst, fmt.Sprintf("%s:%d", graph.FileName(n.File), n.Line), half.Add(image.Pt(0, half.Dy())))
	}
}

// textOf is what a field holds for the selected node.
func (e *nodeEditor) textOf(key string) string {
	switch {
	case e.selected == nil:
		return ""
	case key == bodyKey:
		return e.selected.Call + e.selected.Composite
	}
	return e.selected.Modifier(key)
}

// start gives a field the keyboard, with all its text selected.
func (e *nodeEditor) start(key string) {
	e.fill()
	e.activate(key)
	e.starting = true
}

func (e *nodeEditor) activate(key string) {
	if e.active, e.starting, e.mistake = key, false, ""; key != "" {
		e.words = e.loaded.Words()
		e.offer(e.fields[key].GetText(), len(e.fields[key].GetText()))
	}
}

func (e *nodeEditor) offer(text string, caret int) {
	e.typed, e.completion, e.highlighted = text, complete(e.words, e.active, text, caret), 0
}

// fill has the fields show the selected node, if they do not yet.
func (e *nodeEditor) fill() {
	if e.filled != e.selected {
		e.filled, e.active, e.starting = e.selected, "", false
		for key, field := range e.fields {
			if field.SetText(e.textOf(key)); field.IsFocused() {
				field.Focus(false)
			}
		}
	}
}

// update comes before the widgets see the input.
func (e *nodeEditor) update() {
	if e.fill(); e.selected == nil {
		return
	}
	pointer := ui.CurrentPointer()
	mouse := pointer.Down[ebiten.MouseButtonLeft] || pointer.Released
	if e.starting && !mouse { // The field would take the click for its own, and move its caret.
		e.focus(e.fields[e.active].GetText() == e.textOf(e.active))
	}
	for key, field := range e.fields {
		if field.IsFocused() && key != e.active && !e.starting {
			e.activate(key)
		}
	}
	switch field := e.fields[e.active]; {
	case field != nil && field.IsFocused():
		e.typing(field)
	case field != nil && !e.starting && !mouse && field.GetText() == e.textOf(e.active) && !e.notes.covers(pointer.At):
		e.active = ""
	}
}

func (e *nodeEditor) focus(selectAll bool) {
	for _, other := range e.fields {
		if other.IsFocused() {
			other.Focus(false)
		}
	}
	field := e.fields[e.active]
	field.Focus(true)
	// ebitenui counts a selection in letters and deletes it in bytes.
	if e.starting = false; selectAll && utf8.RuneCountInString(field.GetText()) == len(field.GetText()) {
		field.SelectAll()
	}
}

func (e *nodeEditor) typing(field *widget.TextInput) {
	if text := field.GetText(); text != e.typed {
		e.mistake = ""
		e.offer(text, caretAfter(e.typed, text))
	}
	switch count := len(e.completion.words); {
	case inpututil.IsKeyJustPressed(ebiten.KeyEscape):
		field.SetText(e.textOf(e.active))
		field.Focus(false)
		e.activate("")
	case count == 0:
	case inpututil.IsKeyJustPressed(ebiten.KeyTab):
		e.accept(e.highlighted)
	case inpututil.IsKeyJustPressed(ebiten.KeyDown):
		e.highlighted = (e.highlighted + 1) % count
	case inpututil.IsKeyJustPressed(ebiten.KeyUp):
		e.highlighted = (e.highlighted + count - 1) % count
	}
}

// accept puts one of the offered words into the active field.
func (e *nodeEditor) accept(index int) {
	field := e.fields[e.active]
	text, caret := e.completion.accept(e.typed, e.completion.words[index])
	field.SetText(text)
	field.CursorMoveEnd()
	for range text[caret:] {
		field.CursorMoveLeft()
	}
	e.starting = !field.IsFocused()
	e.offer(text, caret)
}

// submit applies a field. If that is refused, the field keeps its text and the keyboard.
func (e *nodeEditor) submit(key, text string) {
	if e.selected == nil || strings.TrimSpace(text) == e.textOf(key) {
		e.activate("")
		return
	}
	applied := e.change(func(editor treeedit.Editor, node *treefile.Outline) (treeedit.Result, error) {
		switch where, adds := positions[key]; {
		case adds:
			return editor.Add(text, where, node)
		case key == wrapKey:
			return editor.Wrap(node, text)
		case key == bodyKey:
			return editor.SetBody(node, text)
		}
		return editor.SetModifier(node, key, text)
	})
	if applied {
		e.filled = nil
		e.fill()
	} else if e.filled == e.selected {
		e.active, e.starting, e.typed = key, true, text
	}
}

// change edits the selected node.
func (e *nodeEditor) change(edit func(treeedit.Editor, *treefile.Outline) (treeedit.Result, error)) bool {
	return e.selected != nil && e.edit(func(editor treeedit.Editor) (treeedit.Result, error) { return edit(editor, e.selected.Outline) })
}
