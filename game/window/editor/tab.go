package editor

import (
	"cmp"

	"github.com/hajimehoshi/ebiten/v2"

	"tiptoe/game/internal/userfiles"
	"tiptoe/game/overlay"
	"tiptoe/game/overlay/panel"
	"tiptoe/game/record/timeline"
	"tiptoe/game/sim"
	"tiptoe/game/ui"
)

// Tab is the overlay's Edit tab. It is an [overlay.Tool].
type Tab struct {
	toolbox
	form  saveForm
	store userfiles.Store
	trees Trees
}

// NewTab adds the Edit tab to an overlay. Notify shows the user a message for a moment.
func NewTab(o *overlay.Overlay, line *timeline.Timeline, store userfiles.Store, notify func(string)) *Tab {
	t := &Tab{store: store}
	t.showRoutes = func() { o.Layers().Routes.On = true }
	t.trees = Trees{tab: t, try: o.WhatIf}
	t.Edit(line)
	// A key works while the tab is closed, so its refusal is not left to the tab.
	shortcut := func(act func() error) func() {
		return func() {
			if err := act(); err != nil {
				notify(sentence(err))
			}
		}
	}
	o.Add(t, overlay.Shortcuts{
		ebiten.KeyZ: shortcut(func() error { return t.editor.Undo() }),
		ebiten.KeyY: shortcut(func() error { return t.editor.Redo() }),
		ebiten.KeyI: func() { t.setInvisible(!t.invisible()) },
	})
	return t
}

// Edit starts a new session, on another level. Call [Tab.Flush] first.
func (t *Tab) Edit(line *timeline.Timeline) {
	t.Close()
	t.editor, t.refusal, t.guardKind = New(line), nil, 0
	t.form = saveForm{draft: NewDraft(t.editor, t.store), field: t.form.field}
	t.trees.stored, t.trees.copied, t.trees.delivered = line.Document().Trees(), nil, nil
	t.form.draft.onSave = t.trees.savedCopy
}

// Update keeps the draft of unsaved edits up to date. Call it on every update, also under a menu.
func (t *Tab) Update() error { return t.form.update() }

// Flush writes the draft at once, and returns a sentence that says where it is, or "" if nothing is unsaved.
func (t *Tab) Flush() (said string, err error) {
	if err := t.form.draft.Flush(); err != nil || t.form.draft.Where() == "" {
		return "", err
	}
	return "Your unsaved edits to the level are kept as " + t.form.draft.Where(), nil
}

// Close ends the session. Call [Tab.Flush] first.
func (t *Tab) Close() {
	if t.form.draft != nil {
		t.form.draft.Close()
	}
}

// Name implements [overlay.Tab].
func (*Tab) Name() string { return "Edit" }

// Build implements [overlay.Tab].
func (t *Tab) Build(k *panel.Kit) ui.Widget {
	var guardKinds []*ui.Control
	for i, kind := range t.editor.match.Kinds.Guards {
		guardKinds = append(guardKinds, k.Button(string(kind.Kind), func() { t.guardKind = i }).LitWhen(func() bool { return t.guardKind == i }))
	}
	return k.Column(
		k.Button("Inspect", func() { t.choose(tool{}) }).LitWhen(func() bool { return t.tool.press == nil }),
		k.Heading("Guards"), t.palette(k, t.guardTools()),
		k.Spread(1, k.Label(k.Small, "How many  "), k.Options(&t.countIndex, "1", "10", "100")),
		k.Flow(overlay.TabWidth, guardKinds...),
		k.Heading("Map and things"), t.palette(k, t.mapTools()), t.palette(k, t.thingTools()), t.thingSettings(k),
		k.Heading("Trouble"), t.palette(k, t.troubleTools()),
		k.WithTip(k.Toggle("Invisible player", t.invisible, t.setInvisible), "No guard sees, hears or feels the player. Key: I"),
		k.List(4, t.helpRows),
		k.Grid(2,
			k.WithTip(k.Button("Undo", func() { t.refusal = t.editor.Undo() }).EnabledWhen(t.editor.CanUndo), "Key: Z"),
			k.WithTip(k.Button("Redo", func() { t.refusal = t.editor.Redo() }).EnabledWhen(t.editor.CanRedo), "Key: Y"),
		),
		k.Rule(),
		t.form.build(k),
	)
}

func (t *Tab) palette(k *panel.Kit, tools []tool) ui.Widget {
	var buttons []*ui.Control
	for _, each := range tools {
		buttons = append(buttons, k.Button(each.name, func() { t.choose(each) }).LitWhen(func() bool { return t.tool.name == each.name }))
	}
	return k.Flow(overlay.TabWidth, buttons...)
}

// thingSettings asks for the text and the facing of a thing, while one that has them is in hand.
func (t *Tab) thingSettings(k *panel.Kit) ui.Widget {
	t.thingText = k.Field(0, "", func(string) {})
	label := func() string { return ui.Capitalize(t.tool.textKey) }
	return k.ShownWhen(func() bool { return t.tool.textKey != "" || t.tool.faces }, k.Column(
		k.ShownWhen(func() bool { return t.tool.textKey != "" }, k.Spread(1, k.Live(k.Small, 60, label), t.thingText)),
		k.ShownWhen(func() bool { return t.tool.faces }, k.Options(&t.quarterTurns, "east", "south", "west", "north")),
	))
}

func (t *Tab) helpRows(rows []panel.Row) []panel.Row {
	rows = append(rows, panel.Remark(cmp.Or(t.tool.help, "Click a guard to inspect it. With any tool, the right button drags the camera.")))
	if t.refusal != nil {
		rows = append(rows, panel.Row{Text: sentence(t.refusal), Ink: ui.Caution, Wraps: true})
	}
	return rows
}

func (t *Tab) invisible() bool { return t.editor.match.Thief.Invisible }

func (t *Tab) setInvisible(on bool) {
	t.editor.Begin()
	t.refusal = t.editor.Do(sim.SetInvisible(on))
}

// sentence turns an error into one.
func sentence(err error) string { return ui.Capitalize(err.Error()) + "." }
