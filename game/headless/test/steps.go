package test

import (
	"errors"
	"math"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/ai/yamldoc"
	"tiptoe/ai/yamldoc/schema"
	"tiptoe/game/sim"
	"tiptoe/game/sim/view"
)

// step is one entry of a test's steps.
type step struct {
	line int
	// bind finds what the step names in a match, and returns its action.
	bind func(*binder) action
}

// action carries a step out. An error fails the test.
type action func(*run) error

// The reach of a noise, in tiles.
const usualNoise, loudestNoise = view.CoinReach, 64

// stepKeys are the steps that take a value.
var stepKeys = keys[step]{
	{"sneak", "The player sneaks to a place, and stays crouched.", placeShape, moveStep(view.Sneak)},
	{"walk", "The player walks to a place.", placeShape, moveStep(view.Walk)},
	{"run", "The player runs to a place.", placeShape, moveStep(view.Run)},
	{"throw", "The player throws a coin at a place.", placeShape, func(s *step, v value) { s.at(v.place(), (*run).throw) }},
	{"wait", "Time runs on.", timeShape, func(s *step, v value) {
		span := v.span()
		s.does(func(r *run) error { return r.wait(span) })
	}},
	{"play", "Plays the input of the test's recording, up to a tick.", schema.Whole(0, math.MaxInt32), readPlay},
	{"put", "Puts the player on a place at once.", placeShape, commandStep(sim.PlacePlayer)},
	{"invisible", "Hides the player from every sense, or stops doing so.", flagShape, func(s *step, v value) {
		on := v.flag()
		s.does(func(r *run) error { return r.apply(sim.SetInvisible(on)) })
	}},
	{"noise", "Makes a noise at a place.", schema.Either(placeShape, noiseKeys.shape("at")), readNoise},
	{"alarm", "Rings the alarm, and tells every guard of an intruder at a place.", placeShape, commandStep(sim.RaiseAlarm)},
	{"knock_out", "Fells a guard, or all of a kind or a side, without a sound.", guardShape, readKnockOut},
	{"expect", "Runs time on until something holds, or while it does.", expectKeys.shape(), readExpect},
}

// bareSteps are the steps that are one word.
var bareSteps = keys[step]{
	{name: "takedown", help: "The player takes down, drags or drops the guard at hand.", read: func(s *step, _ value) { s.does((*run).takedown) }},
	{name: "use", help: "The player uses the thing at hand.", read: func(s *step, _ value) { s.does((*run).use) }},
	{name: "smoke", help: "The player drops a smoke bomb.", read: func(s *step, _ value) { s.does((*run).smoke) }},
	{name: "wedge", help: "The player shuts and wedges the door at hand.", read: func(s *step, _ value) { s.does((*run).wedge) }},
	{name: "shove", help: "The player shoves the guard at hand over.", read: func(s *step, _ value) { s.does((*run).shove) }},
}

func readStep(v value) step {
	s := step{line: v.line}
	word, argument := v.Text, &yamldoc.Node{}
	switch {
	case len(v.Pairs) > 1:
		v.fail(v.Pairs[1].Line, "a step does one thing, and this has both "+yamldoc.Clip(v.Pairs[0].Key)+" and "+yamldoc.Clip(v.Pairs[1].Key),
			`start the second with "- ", or put it inside the braces of the first`)
		return s
	case len(v.Pairs) == 1:
		word, argument = v.Pairs[0].Key, v.Pairs[0].Value
	case v.Kind != yamldoc.Scalar:
		v.needs(`a word such as takedown, or a key with its value, such as "wait: 1s"`)
		return s
	}
	v.Node = &yamldoc.Node{Pairs: []yamldoc.Pair{{Key: word, Line: v.line, Value: argument}}}
	for _, bare := range bareSteps.names() {
		if v.Get(bare) != nil && argument.Kind != yamldoc.Empty {
			v.fail(v.line, bare+" takes no value", `go to the place first, and then write "- `+bare+`"`)
		}
	}
	append(bareSteps[:len(bareSteps):len(bareSteps)], stepKeys...).read(&s, v, "step")
	return s
}

// does makes a step that names nothing.
func (s *step) does(do action) { s.bind = func(*binder) action { return do } }

// at makes a step that is done at a place. Of several spots with one name it takes the nearest to the player.
func (s *step) at(where reference, do func(*run, geom.Vec) error) {
	s.bind = func(b *binder) action {
		place := b.place(where)
		return func(r *run) error {
			r.focus = place.nearest(r.match.Thief.Place())
			return do(r, r.focus)
		}
	}
}

func moveStep(gait view.Gait) func(*step, value) {
	return func(s *step, v value) {
		s.at(v.place(), func(r *run, goal geom.Vec) error { return r.move(goal.Cell(), gait) })
	}
}

func commandStep(command func(geom.Vec) sim.Command) func(*step, value) {
	return func(s *step, v value) {
		s.at(v.place(), func(r *run, place geom.Vec) error { return r.apply(command(place)) })
	}
}

type noise struct {
	at    reference
	reach float32
}

var noiseKeys = keys[noise]{
	{"at", "Where the noise is.", placeShape, func(n *noise, v value) { n.at = v.place() }},
	{"reach", "How many tiles it carries. A coin's 6 by default.", tilesShape(loudestNoise), func(n *noise, v value) { n.reach = v.tiles(loudestNoise) }},
}

func readNoise(s *step, v value) {
	n := noise{reach: usualNoise}
	if v.Kind != yamldoc.Map {
		n.at = v.place()
	} else if noiseKeys.read(&n, v, "key"); !n.at.given() {
		v.fail(v.line, "the noise has no place", "write {at: [6, 3], reach: 10}")
	}
	s.at(n.at, func(r *run, place geom.Vec) error { return r.apply(sim.MakeNoise(place, n.reach)) })
}

func readKnockOut(s *step, v value) {
	who := v.name(guardHelp)
	s.bind = func(b *binder) action {
		guards := b.guards(who)
		return func(r *run) (err error) {
			for _, g := range guards {
				err = errors.Join(err, r.apply(sim.KnockOut(g.number)))
			}
			return err
		}
	}
}

func (r *run) wait(span fact.Tick) error {
	for range span {
		if err := r.idle(); err != nil {
			return err
		}
	}
	return nil
}
