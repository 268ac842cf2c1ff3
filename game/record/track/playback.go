package track

import (
	"errors"
	"fmt"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/ai/pose"
	"tiptoe/game/sim/view"
	"tiptoe/levels"
	"tiptoe/world"
)

// Playback is a [view.Scene] that shows a track. It runs no rule of the game.
type Playback struct {
	track   Track
	origin  *levels.Level
	scenery *scenery
	// ids hands out the handles by which drawing tells figures apart.
	ids     *fact.Store
	handles map[figureID]fact.ID

	chunk int // The index of clip.
	clip  *clip

	now    fact.Tick
	state  state
	player view.Player
	poses  pose.Table
	guards []view.Guard
	cues   []view.Cue
}

// NewPlayback returns a playback of a track that was made on a level. Seek it before use.
func NewPlayback(t Track, origin *levels.Level) *Playback {
	return &Playback{track: t, origin: origin, scenery: newScenery(origin), ids: fact.NewStore(), handles: map[figureID]fact.ID{}, chunk: -1}
}

// End is the last tick that Seek can reach.
func (p *Playback) End() fact.Tick { return p.track.End() }

// Seek shows a tick, or the nearest that the track has. On an error the scene stays as it was.
func (p *Playback) Seek(tick fact.Tick) error {
	tick = max(0, min(tick, p.End()))
	index := p.track.find(tick)
	if index < 0 {
		return errors.New("the replay's track is missing its start")
	}
	if index != p.chunk {
		c, err := unpack(p.track.chunks[index].Data)
		if err != nil {
			return fmt.Errorf("the replay's track is damaged at tick %d (%w)", tick, err)
		}
		p.chunk, p.clip = index, c
	}
	p.now, p.state = tick, latest(p.clip.States, tick).Value
	p.scenery.arrange(latest(p.clip.Tiles, tick), latest(p.clip.Props, tick), latest(p.clip.Open, tick))
	p.placeFigures()
	p.scenery.carryLamps(p.guards)
	p.cues = p.cues[:0]
	if cues := latest(p.clip.Cues, tick); cues.Tick == tick {
		for _, c := range cues.Value {
			p.cues = append(p.cues, view.Cue{Kind: c.Kind, Place: c.Place, Target: c.Target, Reach: geom.Clamp(c.Reach, 0, 64), Who: p.handle(c.Who), Text: c.Text})
		}
	}
	return nil
}

func (p *Playback) placeFigures() {
	clear(p.poses.Rows)
	p.guards, p.player = p.guards[:0], view.Player{}
	for _, f := range p.clip.Guards {
		if f == nil {
			continue
		}
		if g, present := f.at(p.now); present && f.Who > nobody {
			if g.ID = p.handle(f.Who); p.origin.Kinds.Guard(g.Kind) != nil {
				g.Look = p.origin.Kinds.Guard(g.Kind).Look
			}
			p.poses.Set(g.ID, g.Pose)
			p.guards = append(p.guards, g)
		}
	}
	body, present := p.clip.Player.at(p.now)
	if !present {
		return
	}
	s := &p.state
	p.player = view.Player{
		ID: p.handle(thePlayer), Gait: min(s.Gait, view.Run), Light: body.Awareness, Health: s.Health, HurtAt: s.HurtAt, Coins: s.Coins, Keys: s.Keys,
		Supplies: s.Supplies, Uniform: s.Uniform, Guise: min(s.Guise, view.Trespassing), Clouds: s.Clouds,
		Hiding: s.Hiding, Dragging: p.handle(s.Dragging), Invisible: s.Invisible, Out: s.Phase != view.Playing,
	}
	p.poses.Set(p.player.ID, body.Pose)
}

func (p *Playback) handle(w figureID) fact.ID {
	if _, known := p.handles[w]; !known && w != nobody {
		p.handles[w] = p.ids.Spawn()
	}
	return p.handles[w]
}

// Now implements [view.Scene].
func (p *Playback) Now() fact.Tick { return p.now }

// Level implements [view.Scene].
func (p *Playback) Level() view.Level { return view.LevelOf(p.origin) }

// World implements [view.Scene].
func (p *Playback) World() world.Reader { return p.scenery.world }

// Player implements [view.Scene].
func (p *Playback) Player() view.Player { return p.player }

// Pose implements [view.Scene].
func (p *Playback) Pose(id fact.ID) pose.Pose { return p.poses.Of(id) }

// Poses implements [view.Scene].
func (p *Playback) Poses(dst []pose.Pose) []pose.Pose { return append(dst, p.poses.Rows...) }

// Cues implements [view.Scene].
func (p *Playback) Cues() []view.Cue { return p.cues }

// Prompts implements [view.Scene]. A viewer can read signs, but do nothing.
func (p *Playback) Prompts() view.Prompts { return view.Prompts{Sign: p.state.Sign} }

// Status implements [view.Scene].
func (p *Playback) Status() view.Status {
	s := &p.state
	status := view.Status{
		Phase: min(s.Phase, view.Lost), Ticks: p.now, Loot: s.Loot, LootTotal: s.LootTotal, TimesSeen: s.TimesSeen, Takedowns: s.Takedowns,
		Alarms: s.Alarms, Alert: s.Alert, ExitOpen: s.ExitOpen, Sandbox: s.Sandbox, AlarmLeft: max(0, min(s.AlarmUntil-p.now, view.AlarmSpan)),
		Skill: s.Skill, Haul: s.Haul, HaulTotal: s.HaulTotal, Tally: s.Tally, Checkpoints: s.Checkpoints, Fallen: s.Fallen, Straggler: s.Straggler,
	}
	if status.TimeOfDay = view.ReadClock(p.origin.Clock, p.now); s.Phase != view.Playing {
		status.Ticks = s.EndedAt
	}
	return status
}

// Ghost implements [view.Scene].
func (p *Playback) Ghost() view.Ghost {
	if at := p.state.Ghost; at != nil {
		return view.Ghost{Place: at.Place, Facing: at.Facing, Shown: true}
	}
	return view.Ghost{}
}

// GuardsIn implements [view.Scene].
func (p *Playback) GuardsIn(area geom.Rect, dst []view.Guard) []view.Guard {
	return appendIf(dst, p.guards, func(g *view.Guard) bool { return area.Contains(g.Place) })
}

// PropsIn implements [view.Scene].
func (p *Playback) PropsIn(area geom.Rect, dst []view.Prop) []view.Prop {
	return appendIf(dst, p.scenery.props, func(prop *view.Prop) bool { return area.Contains(prop.At.Center()) })
}

// Objectives implements [view.Scene].
func (p *Playback) Objectives(dst []view.Prop) []view.Prop {
	return appendIf(dst, p.scenery.props, func(prop *view.Prop) bool {
		return prop.Kind == levels.Loot || prop.Kind == levels.Key || prop.Kind == levels.Exit
	})
}

func appendIf[T any](dst, all []T, wanted func(*T) bool) []T {
	for i := range all {
		if wanted(&all[i]) {
			dst = append(dst, all[i])
		}
	}
	return dst
}
