package missions_test

import (
	"slices"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/game/sim"
	player "tiptoe/game/sim/thief"
	"tiptoe/game/sim/view"
)

const (
	// A fugitive looks at the screen this often, which is also how long it takes to react.
	glanceEvery = 18
	// It knows of the guards within lookRound tiles, and plans as far as planAhead steps.
	lookRound, planAhead = 14, 16
)

// fugitive flees as a fair player would. It knows only what the screen shows, and nothing of the future.
type fugitive struct {
	match *sim.Match
	tools bool
	// guards are those on their feet at the last glance.
	guards []view.Guard
	way    []geom.Cell
	gait   view.Gait
}

func (f *fugitive) controls() sim.Controls {
	here := f.match.Thief.Place()
	glances := f.match.Now%glanceEvery == 0
	if glances {
		f.guards = slices.DeleteFunc(f.match.Scene().GuardsIn(geom.Rect{Min: here, Max: here}.Grow(lookRound), f.guards[:0]), func(g view.Guard) bool { return g.Blind })
		f.plan(here)
	}
	for len(f.way) > 0 && f.way[0].Center().Dist(here) < 0.45 {
		f.way = f.way[1:]
	}
	c := sim.Controls{Gait: f.gait}
	if len(f.way) > 0 {
		c = player.Toward(f.way[0].Center().Sub(here), f.gait)
	}
	if glances && f.tools {
		f.useTools(&c)
	}
	return c
}

func (f *fugitive) anyGuard(is func(view.Guard) bool) bool { return slices.ContainsFunc(f.guards, is) }

func (f *fugitive) useTools(c *sim.Controls) {
	here, prompts := f.match.Thief.Place(), f.match.Scene().Prompts()
	door := prompts.Wedge.Place
	behind := func(place geom.Vec) bool { return place.Sub(door).Dot(here.Sub(door)) < 0 }
	switch {
	case prompts.Shove.Text != "" && f.anyGuard(func(g view.Guard) bool { return g.Place == prompts.Shove.Place && g.Mood >= view.Searching }):
		c.Shove = true
	case prompts.Wedge.Text != "" && !slices.Contains(f.way, door.Cell()) && f.anyGuard(func(g view.Guard) bool { return g.Mood >= view.Searching && behind(g.Place) }):
		c.Wedge = true
	default:
		c.Smoke = f.anyGuard(func(g view.Guard) bool { return g.Activity == view.TakingAim })
	}
}

// danger is how bad a place is to be: near guards, above all hunters, and in their sight.
func (f *fugitive) danger(place geom.Vec) (sum float32) {
	for i := range f.guards {
		g := &f.guards[i]
		gap, weight := g.Place.Dist(place), float32(1)
		hunts := g.Mood >= view.Searching
		if hunts {
			weight = 2
		}
		sum += weight / (1 + gap*gap/4)
		looksThere := hunts || g.Facing.Dot(place.Sub(g.Place).Unit()) > 0.4
		if gap < g.Sight.Range+2 && looksThere && f.match.World.Clear(g.Place, place) && f.match.Guards.Smoke.Clear(g.Place, place) {
			sum += weight * (1.1 - gap/(g.Sight.Range+2))
		}
	}
	return sum
}

// plan heads for the safest place within reach, counting the danger on the way. It runs while it is seen, and otherwise keeps quiet.
func (f *fugitive) plan(here geom.Vec) {
	type step struct {
		at      geom.Cell
		from, n int
		risk    float32
	}
	steps, seen := []step{{at: here.Cell()}}, map[geom.Cell]bool{here.Cell(): true}
	best, least := 0, 6*f.danger(here)
	for i := 0; i < len(steps) && steps[i].n < planAhead; i++ {
		for _, side := range geom.Sides {
			at := steps[i].at.Add(side)
			if seen[at] || !f.canEnter(at) {
				continue
			}
			danger := f.danger(at.Center())
			seen[at], steps = true, append(steps, step{at, i, steps[i].n + 1, steps[i].risk + 0.25*danger + 0.002})
			if cost := steps[len(steps)-1].risk + 6*danger; cost < least {
				best, least = len(steps)-1, cost
			}
		}
	}
	for f.way = f.way[:0]; best > 0; best = steps[best].from {
		f.way = append(f.way, steps[best].at)
	}
	slices.Reverse(f.way)
	for len(f.way) > 1 && f.match.World.Passable(f.way[0]) && f.match.Grid.Straight(here, f.way[1].Center(), 0.35) && f.canEnter(f.way[1]) && f.way[1].Center().Dist(here) < 3 {
		f.way = f.way[1:]
	}
	switch {
	case f.anyGuard(func(g view.Guard) bool { return g.Mood == view.Alert }):
		f.gait = view.Run
	case f.anyGuard(func(g view.Guard) bool { return g.Place.Dist(here) < 3 }):
		f.gait = view.Sneak
	default:
		f.gait = view.Walk
	}
}

func (f *fugitive) canEnter(at geom.Cell) bool {
	door := f.match.Props.DoorAt(at)
	return f.match.World.Passable(at) || door != nil && !door.Wedged && (!door.Locked || f.match.Thief.HasKey(door.Name))
}

// getsAway flees until no hunter has been on the screen for a while, or for two minutes, and reports whether the player is then alive.
func (f *fugitive) getsAway() bool {
	const longest, calmFor = 120 * fact.Second, 15 * fact.Second
	m := f.match
	for start, lastHunted := m.Now, m.Now; m.Thief.Playing() && m.Now < start+longest; m.Step(f.controls()) {
		if f.anyGuard(func(g view.Guard) bool { return g.Mood >= view.Searching }) {
			lastHunted = m.Now
		}
		if m.Now > lastHunted+calmFor {
			return true
		}
	}
	return m.Thief.Health > 0
}
