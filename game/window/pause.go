package window

import "tiptoe/game/ui"

func (p *play) pauseMenu() *menu {
	a := p.app
	return &menu{first: p.menuShortcuts, build: func(t *ui.Theme) *ui.Screen {
		load := t.Button("Quickload", p.quickload)
		load.SetEnabled(p.saved != nil)
		level := p.match.Origin()
		return dialog(t, 0, "Paused",
			t.Paragraph(t.Head.In(ui.Paper), 380, 1, level.Name),
			t.Paragraph(t.Small, 380, 3, level.Brief),
			t.Space(0, 4),
			t.Button("Resume", a.pop),
			t.Button("Retry", p.retry),
			t.Grid(2,
				t.Button("Quicksave", func() { a.pop(); p.quicksave() }), load,
				t.Button("Controls", a.opens(a.controlsMenu)), t.Button("Settings", a.opens(a.settingsMenu)),
			),
			t.Button("Leave this level", a.showLevels),
		)
	}}
}

// menuShortcuts leaves a key to the menu if it is one that the menu uses too.
func (p *play) menuShortcuts() bool {
	return !p.app.input.steersMenu() && p.shortcuts(p.app.input.gesture(true, false))
}
