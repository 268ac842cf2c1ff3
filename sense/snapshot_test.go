package sense_test

import (
	"fmt"
	"hash/fnv"
	"math/rand/v2"
	"testing"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/sense"
)

// meddle makes one random call, on things that may be gone.
func (c *city) meddle(r *rand.Rand) {
	a, b := c.facts.At(r.IntN(c.facts.Len())), c.facts.At(r.IntN(c.facts.Len()))
	place := placeIn(r, 0, c.side)
	sensor := sense.Sensor{Range: float32(4 + r.IntN(12)), HalfAngle: 100, Every: fact.Tick(r.IntN(9))}
	calls := []func(){
		func() { c.Show(a, sense.Target{Radius: 0.4, Samples: []geom.Vec{placeIn(r, -1, 1)}}) },
		func() { c.Hide(a) },
		func() { c.move(a, place) },
		func() { c.SetTeam(a, sense.Team(r.IntN(3))) },
		func() { c.SetEnabled(a, r.IntN(3) > 0) },
		func() { c.SetHearing(a, between(r, 0, 20)) },
		func() { c.MakeNoise(sense.Noise{Source: a, Place: place}) },
		func() { c.Touched(a, b) },
		func() { c.Share(sense.Share{Teller: a, Range: 8, To: []fact.ID{b}}) },
		func() { c.Shared.Tell(c.guards[:5], trace(a, c.now-9, place)) },
		func() { c.Raise(a, r.Float32()) },
		func() { c.ForgetAll(a) },
		func() { c.Sight.SetMemory(a, fact.Tick(r.IntN(50))) },
		func() { sensor.Mount = b; c.Sight.AddSensor(a, sensor) },
		func() { c.facts.Remove(a); c.guard(place, sensor) },
		func() {
			for _, view := range c.Views(a, nil) {
				c.SetSensor(view.ID, sensor)
			}
		},
	}
	calls[r.IntN(len(calls))]()
}

// play returns a digest of all that could be observed in some ticks of meddling.
func (c *city) play(seed uint64, ticks int) uint64 {
	r, digest := rand.New(rand.NewPCG(seed, 0)), fnv.New64a()
	for range ticks {
		for _, e := range c.Events() {
			fmt.Fprint(digest, e.Sense.Name(), e.Agent, e.Kind, e.Attitude, e.Thing, e.Time, e.Place.X, e.Place.Y)
		}
		fmt.Fprint(digest, c.BandChanges(), c.Stats(), c.Sight.Watchers(c.player, nil), c.Awareness(c.guards[0]))
		c.step()
		for range 3 {
			c.meddle(r)
		}
	}
	return digest.Sum64()
}

// save returns a function that rewinds the city to now.
func (c *city) save() func() {
	now, facts, poses, senses := c.now, c.facts.Snapshot(), c.poses.Snapshot(), c.Snapshot()
	return func() {
		c.now = now
		c.facts.Restore(facts)
		c.poses.Restore(poses)
		c.Restore(senses)
	}
}

func TestARestoredRunContinuesExactly(t *testing.T) {
	c := newCity(t, 40, 10)
	var rewinds []func()
	var digests []uint64
	for leg := range uint64(12) {
		rewinds = append(rewinds, c.save())
		digests = append(digests, c.play(leg, 150))
	}
	for _, leg := range []uint64{3, 3, 11, 0, 7, 1, 10, 5, 2, 9, 4, 8, 6} {
		rewinds[leg]()
		expect(t, fmt.Sprint("leg ", leg), c.play(leg, 150), digests[leg])
	}
	rewinds[3]()
	expect(t, "another seed gives the same digest", c.play(4, 150) == digests[3], false)
}

func TestEventsAloneKeepAMirrorOfEveryAgentsPercepts(t *testing.T) {
	type key struct {
		sense        *sense.Sense
		agent, thing fact.ID
	}
	c, r := newCity(t, 40, 10), rand.New(rand.NewPCG(8, 9))
	mirror := map[key]sense.Percept{}
	for range 1500 {
		c.meddle(r)
		c.step()
		for _, e := range c.Events() {
			k := key{e.Sense, e.Agent, e.Thing}
			active := e.Kind == sense.Noticed && e.Sense == c.Sight || e.Kind == sense.Rejudged && mirror[k].Active
			if mirror[k] = (sense.Percept{Thing: e.Thing, Attitude: e.Attitude, Active: active}); e.Kind == sense.Forgotten {
				delete(mirror, k)
			}
		}
		percepts := 0
		for _, s := range c.Senses() {
			for index := range c.facts.Len() {
				agent := c.facts.At(index)
				for _, percept := range s.Percepts().Peek(agent) {
					expect(t, "mirrored percept", mirror[key{s, agent, percept.Thing}], percept)
					percepts++
				}
			}
		}
		for k := range mirror {
			if !c.facts.Alive(k.agent) {
				delete(mirror, k)
			}
		}
		if len(mirror) != percepts {
			t.Fatalf("tick %d: %d percepts, but %d in the mirror", c.now, percepts, len(mirror))
		}
	}
}

func TestASteadyTickAllocatesNothing(t *testing.T) {
	c := newCity(t, 500, 30)
	c.Sight.AddClassifier(func(candidate *sense.Candidate) { candidate.Vetoed = candidate.Distance() > 11 })
	c.Shared.AddClassifier(func(*sense.Candidate) {})
	var watchers []fact.ID
	lap := func() {
		for range 360 {
			c.prowl(20)
			watchers = c.Sight.Watchers(c.player, watchers[:0])
			for _, id := range watchers {
				c.Touched(id, c.player)
				c.Share(sense.Share{Teller: id, Range: 6, Aloud: true, To: c.guards[:2]})
			}
			c.step()
		}
	}
	for range 4 {
		lap()
	}
	expect(t, "allocations in a lap", testing.AllocsPerRun(1, lap), 0)
	expect(t, "the thief was met", c.Stats().Rays > 0 && c.Stats().Floods > 0, true)
}
