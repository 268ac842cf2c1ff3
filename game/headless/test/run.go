package test

import (
	"cmp"
	"errors"
	"fmt"

	"tiptoe/ai/event"
	"tiptoe/ai/geom"
	"tiptoe/game/headless/pilot"
	"tiptoe/game/record/timeline"
	"tiptoe/game/sim"
	"tiptoe/game/sim/view"
	"tiptoe/levels"
)

// run is one test with one seed.
type run struct {
	file     *file
	timeline *timeline.Timeline
	match    *sim.Match
	actions  []action
	// watches is by step, and step is the one being bound or carried out.
	watches map[int]*watch
	step    int
	// broken is the first failure that an event has shown.
	broken error

	pilot *pilot.Pilot
	// stance is the gait of the player at rest.
	stance view.Gait
	// focus is the latest place that a step named.
	focus       geom.Vec
	expectsLoss bool
	playback    playback
}

// failure is why a run stopped short.
type failure struct {
	line int
	text string
	// guard is whom it concerns, if anybody.
	guard *actor
	why   []string
}

func (f *failure) Error() string { return f.text }

// start sets a match up for a test. An error is a mistake in the test, its level or its trees.
func (c Config) start(f *file, seed uint64, poll bool) (*run, error) {
	level, err := f.openLevel(c.Extensions.LevelOptions(seed, levels.OwnGuards))
	if err != nil {
		return nil, err
	}
	options := sim.Options{Seed: seed, Extensions: c.Extensions}
	if f.recording != nil {
		options = f.recording.Options(c.Extensions...)
	}
	options.Poll, options.Shipped = poll, nil
	t, err := timeline.New(level, options)
	if err != nil {
		return nil, err
	}
	t.DisableSnapshots()
	r := &run{file: f, timeline: t, match: t.Match(), watches: map[int]*watch{}, focus: level.Player.Center()}
	if f.recording != nil { // Its input may add guards and change trees, so each step is bound when its turn nears.
		return r, nil
	}
	return r, r.bindBefore(len(f.steps))
}

// bindBefore binds the steps before one, as far as they are not bound yet.
func (r *run) bindBefore(step int) error {
	unbound := r.file.steps[len(r.actions):max(len(r.actions), min(step, len(r.file.steps)))]
	if len(unbound) == 0 {
		return nil
	}
	b := newBinder(r)
	for _, s := range unbound {
		r.step = len(r.actions)
		r.actions = append(r.actions, s.bind(b))
	}
	return b.joined()
}

// play carries the steps out, and returns nil if all went as expected.
func (r *run) play() *failure {
	defer r.match.Events.Listen(r.hear)()
	var err error
	if r.step = 0; r.file.invulnerable {
		err = r.apply(sim.SetInvulnerable(true))
	}
	for i := 0; err == nil && i < len(r.file.steps); i++ {
		if err = r.bindBefore(i + 2); err == nil { // An expectation listens from the step before its own.
			r.step = i
			err = r.actions[i](r)
		}
	}
	if err == nil {
		return nil
	}
	f, explained := errors.AsType[*failure](err)
	if !explained {
		f = &failure{text: err.Error()}
	}
	f.line = cmp.Or(f.line, r.file.steps[r.step].line)
	return f
}

// listening yields the watches of this step and the next.
func (r *run) listening(yield func(*watch) bool) {
	for _, step := range [...]int{r.step, r.step + 1} {
		if w := r.watches[step]; w != nil && !yield(w) {
			return
		}
	}
}

func (r *run) hear(e sim.Event) {
	switch {
	case e.Type == sim.ErrorEvent:
		a := actorOf(r.match, e.Agent)
		r.broken = cmp.Or[error](r.broken, &failure{guard: &a, text: fmt.Sprintf("the tree of %v had an error in %s: %s", a, e.Name, e.Subject)})
	case e.Begins() && e.Type != event.Message:
		for w := range r.listening {
			r.broken = cmp.Or(r.broken, w.hearStart(e.Agent, e.Name))
		}
	}
}

func (r *run) tick(controls sim.Controls) error {
	r.timeline.Step(controls)
	for _, cue := range r.match.Cues.Last() {
		if cue.Kind == view.Bark {
			for w := range r.listening {
				w.hearLine(r.match.Guards.Number(cue.Who), cue.Text)
			}
		}
	}
	return r.broken
}

func (r *run) idle() error { return r.tick(sim.Controls{Gait: r.stance}) }

func (r *run) apply(command sim.Command) error {
	_, err := r.timeline.Edit(command)
	return cmp.Or(err, r.broken)
}
