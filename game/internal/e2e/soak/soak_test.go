package soak_test

import (
	"flag"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"tiptoe/ai/dice"
	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/ai/tree"
	"tiptoe/game/sim"
	"tiptoe/game/sim/simtest"
	"tiptoe/levels"
)

var (
	simulated = flag.Duration("soak", 0, "the simulated time to play in all, in rounds of five minutes; 0 is one short round of each level")
	firstSeed = flag.Uint64("first", 1, "the seed of the first round")
)

const randomMaps = 5

func TestRandomPlayAndEditsBreakNothing(t *testing.T) {
	builtIn := levels.BuiltIn()
	kinds := len(builtIn) + randomMaps
	rounds, length := kinds, 30*fact.Second
	if *simulated > 0 {
		rounds, length = int(*simulated/(5*time.Minute)), 5*60*fact.Second
	}
	for seed := *firstSeed; seed < *firstSeed+uint64(rounds); seed++ {
		name, options := "random", levels.Options{Seed: seed, Guards: levels.OwnGuards}
		if kind := int(seed) % kinds; kind < len(builtIn) {
			name = builtIn[kind].ID
		}
		if name == "city" {
			options.Guards = 1000
		}
		t.Run(fmt.Sprint(name, "/", seed), func(t *testing.T) {
			level, err := levels.Open(name, options)
			if name == "random" {
				level, err = levels.Parse("random.yaml", randomMap(seed), nil, options)
			}
			if err != nil {
				t.Fatal(err)
			}
			soak(t, level, seed, length)
		})
	}
}

// randomMap scatters every symbol over a field of any size and clutter.
func randomMap(seed uint64) []byte {
	roll := dice.New(seed)
	width, height := roll.Between(6, 60), roll.Between(6, 40)
	symbols := strings.Repeat(".", roll.Between(40, 160)) + strings.Repeat("#", roll.Between(2, 30)) + "DDD==ccLHA!GGG"
	text := []byte("ambient: 0.25\nmap: |\n")
	for range height {
		text = append(text, "  "...)
		for range width {
			text = append(text, symbols[roll.Intn(len(symbols))])
		}
		text = append(text, '\n')
	}
	return text
}

// round is a sleeping match and a polled one that get the same input.
type round struct {
	t                *testing.T
	sleeping, polled *sim.Match
	liveTasks        int
}

func soak(t *testing.T, level *levels.Level, seed uint64, length fact.Tick) {
	r := &round{t: t, sleeping: start(t, level, seed, false), polled: start(t, level, seed, true)}
	r.sleeping.Events.Listen(func(n sim.Event) {
		if n.Type == sim.TaskEvent && n.Kind == "start" {
			r.liveTasks++
		} else if n.Type == sim.TaskEvent {
			r.liveTasks--
		}
	})
	monkey := simtest.NewMonkey(r.sleeping, seed)
	var halfway uint64
	for r.sleeping.Now < length {
		if monkey.OneIn(30) {
			r.edit(monkey.Command(), monkey.OneIn(5))
		}
		controls := monkey.Controls()
		r.sleeping.Step(controls)
		r.polled.Step(controls)
		if monkey.OneIn(600) {
			r.detour(simtest.NewMonkey(r.polled, seed+uint64(r.polled.Now)))
		}
		if r.sleeping.Now%fact.Second == 0 {
			r.check()
		}
		if r.sleeping.Now == length/2 {
			halfway = liveHeap()
		}
	}
	if end := liveHeap(); end > halfway+halfway/4+1<<20 {
		t.Errorf("the heap grew from %d to %d bytes in the second half", halfway, end)
	}
	r.checkSaving()
	for number := range r.sleeping.Guards.Count() {
		r.edit(sim.RemoveGuard(number), false)
	}
	r.check()
}

func start(t *testing.T, level *levels.Level, seed uint64, poll bool) *sim.Match {
	m, err := sim.New(level, sim.Options{Seed: seed, Mode: sim.Practice, Poll: poll})
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func (r *round) edit(command sim.Command, andUndo bool) {
	for _, m := range []*sim.Match{r.sleeping, r.polled} {
		undo, err := m.Apply(command)
		if err != nil || !andUndo {
			continue
		}
		for _, inverse := range undo {
			_, _ = m.Apply(inverse) // Somebody may be in the way.
		}
	}
}

// detour plays one match on differently and then restores it, which must leave no mark.
func (r *round) detour(monkey *simtest.Monkey) {
	saved := r.polled.Snapshot()
	for range 40 {
		if monkey.OneIn(4) {
			_, _ = r.polled.Apply(monkey.Command()) // Refusals are part of it.
		}
		r.polled.Step(monkey.Controls())
	}
	saved.Restore()
}

func (r *round) check() {
	m := r.sleeping
	if m.Hash() != r.polled.Hash() {
		r.t.Fatalf("tick %d: sleeping and polling differ", m.Now)
	}
	if stats := m.Nav.Stats(); stats.Stuck+stats.InWalls > 0 {
		r.t.Fatalf("tick %d: %+v", m.Now, stats)
	}
	if place := m.Place(m.Thief.ID); !m.World.Walkable(place.Cell()) {
		r.t.Fatalf("tick %d: the player is in a wall at %v", m.Now, place)
	}
	width, height := m.World.Size()
	everywhere := geom.Rect{Max: geom.V(float32(width), float32(height))}
	tasks := 0
	for _, guard := range m.Guards.In(everywhere, nil) {
		live := len(m.Trees.Tasks(guard.ID))
		if tasks += live; live > 4 || guard.Down && live > 0 || !m.World.Walkable(guard.Place.Cell()) {
			r.t.Fatalf("tick %d: %+v has tasks %v", m.Now, guard, m.Trees.Tasks(guard.ID))
		}
	}
	if tasks != r.liveTasks {
		r.t.Fatalf("tick %d: %d tasks have started and not ended, but guards have %d", m.Now, r.liveTasks, tasks)
	}
	for _, slot := range m.Slots.In(everywhere, nil) {
		if holder := slot.Holder; !holder.IsZero() && (!m.Facts.Alive(holder) || !isBusy(m.Trees.Trace(holder))) {
			r.t.Fatalf("tick %d: %+v is held by one who is not using it", m.Now, slot)
		}
	}
}

// isBusy reports whether a tree is at a task, or pausing between two.
func isBusy(trace tree.Trace) bool {
	return slices.ContainsFunc(slices.Concat(trace.Waits, trace.Due), func(source tree.Source) bool {
		return source.Reason == tree.ReasonTask || source.Reason == tree.ReasonTimer
	})
}

// checkSaving checks that the edited level loads back as it was saved.
func (r *round) checkSaving() {
	edited := r.sleeping.Level()
	saved := levels.Marshal(edited)
	loaded, err := levels.Parse("saved.yaml", saved, edited.Trees, levels.Options{Guards: levels.OwnGuards})
	if err != nil {
		r.t.Fatal(err)
	}
	if again := levels.Marshal(loaded); string(again) != string(saved) {
		r.t.Errorf("the saved level loads back differently: %v", loaded.Mistakes)
	}
}

func liveHeap() uint64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return stats.HeapAlloc
}
