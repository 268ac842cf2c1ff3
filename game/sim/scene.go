package sim

import (
	"slices"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/ai/pose"
	"tiptoe/game/sim/view"
	"tiptoe/world"
)

// Scene returns the match as it is drawn.
func (m *Match) Scene() view.Scene { return scene{m} }

type scene struct{ m *Match }

func (s scene) Now() fact.Tick      { return s.m.Now }
func (s scene) Level() view.Level   { return view.LevelOf(s.m.origin) }
func (s scene) World() world.Reader { return s.m.World }
func (s scene) Status() view.Status { return s.m.Status() }
func (s scene) Cues() []view.Cue    { return s.m.Cues.Last() }
func (s scene) Ghost() view.Ghost   { return s.m.Guards.Sightings.Ghost(s.m.Thief.ID) }

func (s scene) Poses(dst []pose.Pose) []pose.Pose      { return append(dst, s.m.Poses.Rows...) }
func (s scene) Objectives(dst []view.Prop) []view.Prop { return s.m.Props.Objectives(dst) }
func (s scene) Goals(dst []view.Goal) []view.Goal      { return s.m.Goals.Summary(dst) }

func (s scene) GuardsIn(area geom.Rect, dst []view.Guard) []view.Guard {
	return s.m.Guards.In(area, dst)
}
func (s scene) PropsIn(area geom.Rect, dst []view.Prop) []view.Prop { return s.m.Props.In(area, dst) }

func (s scene) Player() view.Player {
	player := s.m.Thief.Player
	player.Keys, player.Clouds = slices.Clone(player.Keys), s.m.Guards.Smoke.Clouds()
	return player
}

func (s scene) Pose(id fact.ID) pose.Pose {
	if !s.m.Facts.Alive(id) {
		return pose.Pose{}
	}
	return s.m.Poses.Of(id)
}

func (s scene) Prompts() (prompts view.Prompts) {
	if s.m.Thief.Playing() {
		for _, tool := range s.m.tools {
			tool.Offer(&prompts)
		}
		s.m.Goals.Offer(&prompts)
	}
	return prompts
}
