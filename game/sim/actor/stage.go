package actor

import (
	"tiptoe/ai/dice"
	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/ai/nav"
	"tiptoe/ai/nav/route"
	"tiptoe/ai/pose"
	"tiptoe/ai/query"
	"tiptoe/ai/slot"
	"tiptoe/ai/tree"
	"tiptoe/levels"
	"tiptoe/sense"
	"tiptoe/world"
)

// The sides of a match.
const (
	Garrison sense.Team = iota + 1
	Intruders
)

// Earshot is every guard's hearing range, so that a noise has one true reach.
const Earshot = 8

// Stage is the place and the systems that a match runs on.
type Stage struct {
	Facts   *fact.Store
	Poses   *pose.Table
	World   *world.World
	Grid    *route.Grid
	Trees   *tree.Scheduler
	Senses  *sense.System
	Queries *query.System
	Nav     *nav.System
	Slots   *slot.System

	Kinds  levels.Kinds
	Props  *Props
	Offers Offers
	// Roles says what each thing is, other than a guard.
	Roles *fact.Key[Role]
	// Ringing is the shared fact that the alarm is on.
	Ringing *fact.Shared[bool]
	// CoinSound and OtherSound are the sources of noises that nobody makes.
	CoinSound, OtherSound fact.ID
	Seed                  uint64

	State
	// doors is in the order that they will shut.
	doors          []swinging
	cues, lastCues []Cue
	nearby         []fact.ID
}

// State is the stage's own plain data.
type State struct {
	// Now is the tick being run or, between ticks, the next one.
	Now    fact.Tick
	Player Player
	Alarm  Alarm
}

// NewStage sets up the systems for a level's map, with nobody and nothing on it yet.
func NewStage(level *levels.Level, seed uint64) *Stage {
	s := &Stage{Facts: fact.NewStore(), Poses: new(pose.Table), Kinds: level.Kinds, Seed: seed}
	s.World = world.New(level.Width, level.Height, level.Tiles)
	s.World.SetAmbient(level.Ambient)
	s.Grid = route.NewGrid(level)
	s.Trees = tree.NewScheduler(s.Facts)
	s.Nav = nav.New(s.Facts, s.Poses, s.Trees, s.Grid, nav.Config{})
	s.Senses = sense.New(s.Facts, s.Poses, sense.Config{Walls: s.World, Sound: s.World, Crowd: s.Nav})
	s.Queries = query.New(s.Facts, s.Poses, s.Trees, query.Config{Seed: seed})
	s.Slots = slot.New(s.Facts, s.Poses, s.Trees)
	s.Offers = newOffers(s.Slots)
	s.Roles = fact.New[Role](s.Facts, "role")
	s.Ringing = fact.NewShared[bool](s.Facts, "alarm")
	s.Props = newProps(s)
	s.CoinSound, s.OtherSound = s.Spawn(CoinRole, geom.Vec{}), s.Spawn(NoiseRole, geom.Vec{})
	return s
}

// Spawn adds a thing that is not a guard.
func (s *Stage) Spawn(role Role, place geom.Vec) fact.ID {
	id := s.Facts.Spawn()
	s.Roles.Set(id, role)
	s.Poses.Set(id, pose.Pose{Place: place, Facing: geom.V(1, 0)})
	return id
}

// Place returns where a thing is.
func (s *Stage) Place(id fact.ID) geom.Vec { return s.Poses.Rows[id.Index()].Place }

// Dice returns the random stream of one thing in this tick.
func (s *Stage) Dice(id fact.ID) dice.Source {
	return dice.New(s.Seed, uint64(id.Index()), uint64(s.Now))
}

// Announce adds a cue to this tick's.
func (s *Stage) Announce(cue Cue) { s.cues = append(s.cues, cue) }

// Sound announces a cue and lets guards within its reach hear it.
func (s *Stage) Sound(source fact.ID, cue Cue) {
	if source == s.Player.ID && s.Player.Invisible {
		cue.Reach = 0
	}
	s.Announce(cue)
	if cue.Reach > 0 {
		s.Senses.MakeNoise(sense.Noise{Source: source, Place: cue.Place, Loudness: cue.Reach / Earshot})
	}
}

// Cues returns what happened in the last tick, and in the edits before it. The slice stands until the next.
func (s *Stage) Cues() []Cue { return s.lastCues }

// EndTick moves time on, and publishes the tick's cues.
func (s *Stage) EndTick() {
	s.Now++
	s.lastCues, s.cues = s.cues, s.lastCues[:0]
}
