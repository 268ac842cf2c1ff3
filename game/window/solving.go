package window

import (
	"github.com/hajimehoshi/ebiten/v2"

	"tiptoe/game/headless/solve"
	"tiptoe/game/overlay"
	"tiptoe/game/window/solver"
)

// addSolver gives the overlay its Solve tab.
func (p *play) addSolver() {
	p.solver = solver.NewTab(p.session.timeline, p.watchSolution)
	p.overlay.Add(p.solver, overlay.Shortcuts{ebiten.KeyG: p.solver.Toggle})
	p.overlay.Layers().Add(p.solver.Layer())
}

// watchSolution starts the run again, with the solver at the controls.
func (p *play) watchSolution(report *solve.Report) {
	s := p.session
	s.replay = nil
	s.restart()
	s.autopilot, s.assisted, p.viewport.clock.Paused = report.Inputs, true, false
	p.resume()
}
