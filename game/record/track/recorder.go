package track

import (
	"cmp"
	"compress/flate"
	"reflect"
	"slices"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/ai/pose"
	"tiptoe/game/sim/view"
)

const (
	// sampleEvery is the ticks between samples of guards and props. The player is sampled in every tick.
	sampleEvery = 6
	// reach is how many tiles from the player a track shows: as far as the minimap does.
	reach = 48
	// propDrift is how far the player moves before the props are chosen anew, since any change stores them all again.
	propDrift = 8
	// A track holds the nearest of a larger crowd, and the first of more props or of more cues in a tick.
	mostGuards, mostProps, mostCues = 400, 2000, 64
)

// Recorder makes the chunks of a run. The zero value is ready.
type Recorder struct {
	clip     *clip // Nil until the next chunk starts.
	from, to fact.Tick
	figures  map[int]*figure
	// sampled holds the figures that were sampled in this chunk.
	sampled   map[fact.ID]figureID
	propFocus geom.Vec

	packer *flate.Writer
	guards []view.Guard
	props  []view.Prop
	goals  []view.Goal
}

// Capture adds a scene, which must be one tick on from the last unless Flush came between.
func (r *Recorder) Capture(scene view.Scene) {
	now, player, first := scene.Now(), scene.Player(), r.clip == nil
	if r.to = now; first {
		r.clip, r.from = &clip{Player: figure{Who: thePlayer, Unit: playerUnit}}, now
		r.figures, r.sampled = map[int]*figure{}, map[fact.ID]figureID{}
	}
	focus := scene.Level().Start().Center()
	if !player.ID.IsZero() {
		r.sampled[player.ID], focus = thePlayer, scene.Pose(player.ID).Place
		r.clip.Player.add(now, &view.Guard{Pose: scene.Pose(player.ID), Awareness: player.Light})
	}
	area := geom.Rect{Min: focus, Max: focus}.Grow(reach)
	if first || now%sampleEvery == 0 {
		r.captureGuards(scene, area, focus)
		if first || focus.Dist(r.propFocus) > propDrift {
			r.propFocus = focus
		}
		props, open := r.propsIn(scene, geom.Rect{Min: r.propFocus, Max: r.propFocus}.Grow(reach))
		appendChange(&r.clip.Props, now, props)
		appendChange(&r.clip.Open, now, open)
		appendChange(&r.clip.Goals, now, r.goalsOf(scene))
		appendChange(&r.clip.Tiles, now, editedTiles(scene, area))
	}
	appendChange(&r.clip.States, now, r.stateOf(scene))
	if cues := r.cuesIn(scene, area); len(cues) > 0 {
		r.clip.Cues = append(r.clip.Cues, change[[]storedCue]{now, cues})
	}
}

// Flush returns what was captured since the last call, or false if that is nothing.
func (r *Recorder) Flush() (Chunk, bool) {
	if r.clip == nil {
		return Chunk{}, false
	}
	if r.packer == nil {
		r.packer, _ = flate.NewWriter(nil, flate.DefaultCompression) // The level is a valid one.
	}
	chunk := Chunk{r.from, r.to, r.clip.pack(r.packer)}
	r.clip = nil
	return chunk, true
}

// appendChange appends a value unless it is the same as the last.
func appendChange[T any](changes *[]change[T], now fact.Tick, value T) {
	if n := len(*changes); n == 0 || !reflect.DeepEqual((*changes)[n-1].Value, value) {
		*changes = append(*changes, change[T]{now, value})
	}
}

func (r *Recorder) captureGuards(scene view.Scene, area geom.Rect, focus geom.Vec) {
	if r.guards = scene.GuardsIn(area, r.guards[:0]); len(r.guards) > mostGuards {
		slices.SortStableFunc(r.guards, func(a, b view.Guard) int { return cmp.Compare(a.Place.DistSq(focus), b.Place.DistSq(focus)) })
		r.guards = r.guards[:mostGuards]
	}
	for i := range r.guards {
		g := &r.guards[i]
		f := r.figures[g.Number]
		if f == nil || r.sampled[g.ID] == nobody {
			f = &figure{Who: figureID(g.Number + 1), Kind: g.Kind, Sight: g.Sight, Unit: guardUnit}
			r.figures[g.Number], r.sampled[g.ID], r.clip.Guards = f, f.Who, append(r.clip.Guards, f)
		}
		f.add(r.to, g)
	}
}

// propsIn returns the props in an area, and the objectives beyond it, which the minimap points to.
func (r *Recorder) propsIn(scene view.Scene, area geom.Rect) (stored []storedProp, open []int) {
	beyond := slices.DeleteFunc(scene.Objectives(r.props[:0]), func(p view.Prop) bool { return area.Contains(p.At.Center()) })
	r.props = scene.PropsIn(area, beyond[:min(len(beyond), mostProps/2)])
	stored = make([]storedProp, min(len(r.props), mostProps))
	for i := range stored {
		p := &r.props[i]
		stored[i] = storedProp{Number: p.Number, Thing: p.Thing, Locked: p.Locked, Off: p.Off, Bolted: p.Bolted, Wedged: p.Wedged}
		if scene.World().IsOpen(p.At) {
			open = append(open, p.Number)
		}
	}
	return stored, open
}

func editedTiles(scene view.Scene, area geom.Rect) (edited []storedTile) {
	w, origin := scene.World(), scene.Level()
	if w.Version() == 0 {
		return nil
	}
	low, high := area.Min.Cell(), area.Max.Cell()
	for at := low; at.Y <= high.Y; at.Y++ {
		for at.X = low.X; at.X <= high.X; at.X++ {
			if w.Tile(at) != origin.Tile(at) {
				edited = append(edited, storedTile{at, w.Tile(at)})
			}
		}
	}
	return edited
}

func (r *Recorder) stateOf(scene view.Scene) state {
	s, p := scene.Status(), scene.Player()
	now := state{
		Phase: s.Phase, Loot: s.Loot, LootTotal: s.LootTotal, TimesSeen: s.TimesSeen, Takedowns: s.Takedowns, Alarms: s.Alarms, Alert: s.Alert,
		ExitOpen: s.ExitOpen, Sandbox: s.Sandbox, Gait: p.Gait, Health: p.Health, HurtAt: p.HurtAt, Coins: p.Coins, Keys: p.Keys,
		Supplies: p.Supplies, Uniform: p.Uniform, Guise: p.Guise, Clouds: p.Clouds,
		Hiding: p.Hiding, Invisible: p.Invisible, Dragging: r.sampled[p.Dragging], Sign: scene.Prompts().Sign,
		Skill: s.Skill, Haul: s.Haul, HaulTotal: s.HaulTotal, Tally: s.Tally, Checkpoints: s.Checkpoints, Fallen: s.Fallen, Straggler: s.Straggler,
	}
	if s.Phase != view.Playing {
		now.EndedAt = s.Ticks
	}
	if s.AlarmLeft > 0 {
		// To the second, or a ringing alarm that sightings keep going would be a change in every tick.
		now.AlarmUntil = (scene.Now() + s.AlarmLeft + fact.Second - 1) / fact.Second * fact.Second
	}
	if ghost := scene.Ghost(); ghost.Shown {
		now.Ghost = &pose.Pose{Place: ghost.Place, Facing: ghost.Facing}
	}
	return now
}

func (r *Recorder) cuesIn(scene view.Scene, area geom.Rect) (cues []storedCue) {
	for _, c := range scene.Cues() {
		by := r.sampled[c.Who]
		if everywhere := c.Kind == view.AlarmRaised || c.Kind == view.AlarmEnded || c.Kind == view.AlertRaised; everywhere || by == thePlayer || area.Contains(c.Place) && len(cues) < mostCues {
			cues = append(cues, storedCue{c.Kind, c.Place, c.Target, c.Reach, by, c.Text})
		}
	}
	return cues
}
