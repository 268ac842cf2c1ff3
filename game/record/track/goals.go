package track

import (
	"tiptoe/ai/geom"
	"tiptoe/game/sim/view"
	"tiptoe/levels"
)

// storedGoal is a goal to the nearest tile and percent, since any change stores all the goals again.
type storedGoal struct {
	Kind     levels.GoalKind `json:"kind"`
	Text     string          `json:"text"`
	State    view.GoalState  `json:"state,omitempty"`
	At       *geom.Cell      `json:"at,omitempty"`
	Guard    figureID        `json:"guard,omitempty"`
	Reach    float32         `json:"reach,omitempty"`
	Percent  int             `json:"percent,omitempty"`
	Taken    int             `json:"taken,omitempty"`
	Total    int             `json:"total,omitempty"`
	Counting bool            `json:"counting,omitempty"`
}

func (r *Recorder) goalsOf(scene view.Scene) (stored []storedGoal) {
	r.goals = scene.Goals(r.goals[:0])
	for _, g := range r.goals {
		s := storedGoal{
			Kind: g.Kind, Text: g.Text, State: g.State, Guard: r.sampled[g.Guard], Reach: g.Reach,
			Percent: int(g.Progress * 100), Taken: g.Taken, Total: g.Total, Counting: g.Counting,
		}
		if !g.Place.IsZero() {
			s.At = new(g.Place.Cell())
		}
		stored = append(stored, s)
	}
	return stored
}

// Goals implements [view.Scene].
func (p *Playback) Goals(dst []view.Goal) []view.Goal {
	stored := latest(p.clip.Goals, p.now).Value
	for _, s := range stored[:min(len(stored), levels.MaxGoals+2)] {
		g := view.Goal{
			Kind: s.Kind, Text: s.Text, State: min(s.State, view.GoalDone), Guard: p.handle(s.Guard), Reach: geom.Clamp(s.Reach, 0, 64),
			Progress: geom.Clamp(float32(s.Percent)/100, 0, 1), Taken: s.Taken, Total: s.Total, Counting: s.Counting,
		}
		if s.At != nil {
			g.Place = s.At.Center()
		}
		dst = append(dst, g)
	}
	return dst
}
