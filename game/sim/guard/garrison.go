package guard

import (
	"errors"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/game/sim/core"
	"tiptoe/game/sim/prop"
	"tiptoe/levels"
	"tiptoe/sense"
)

// loseRange is how much further a guard keeps sight of what it has seen.
const loseRange = 1.25

// Garrison is all the guards of a match.
type Garrison struct {
	*Roster
	Vocabulary *Vocabulary
	Hunts      *Hunts
	Sightings  *Sightings
	Search     *Search
	Knockouts  *Knockouts
	Disguises  *Disguises
	Smoke      *Smoke
	Shoves     *Shoves

	sys        *core.Systems
	facts      *facts
	doors      *prop.Doors
	library    *Library
	cameras    *cameras
	scent      *scent
	combat     *combat
	patrols    *patrols
	leads      *leads
	perception *perception
	rivals     *rivals
	lamps      *lamps
	starts     *starts
}

// New returns a garrison for a level, with nobody in it yet. shipped are the game's tree files, and addWords adds to the vocabulary.
func New(sys *core.Systems, props *prop.Set, level *levels.Level, shipped []levels.TreeFile, addWords func(*Vocabulary)) (g *Garrison, err error) {
	f, roster := newFacts(sys.Facts), newRoster(sys)
	prelude, _ := shippedFile(shipped, preludeName)
	words := newVocabulary(sys, roster, props, level, prelude)
	g = &Garrison{Roster: roster, Vocabulary: words, sys: sys, facts: f, doors: props.Doors, starts: newStarts(sys)}
	// Tasks are worked in the order that their parts come here.
	g.patrols, g.cameras = newPatrols(words), newCameras(words)
	addFatigue(words)
	g.combat = newCombat(words, f)
	g.Hunts = newHunts(words, f)
	g.leads = newLeads(words, f)
	g.scent, g.Search = newScent(words), newSearch(words, f)
	g.Knockouts = &Knockouts{sys: sys, facts: f, roster: roster, cameras: g.cameras, hunts: g.Hunts, doors: props.Doors, restart: g.attach}
	g.Knockouts.init(words)
	g.Sightings = newSightings(words, f, g.Hunts)
	g.perception = &perception{sys: sys, facts: f, roster: roster, leads: g.leads, combat: g.combat, hunts: g.Hunts, sightings: g.Sightings, anomalies: newAnomalies(words, f, props)}
	addSight(words, f)
	g.Disguises, g.Smoke, g.Shoves = newDisguises(words, f), newSmoke(words, g.scent), newShoves(g)
	watchFuses(words, f, g.cameras)
	addSpeech(words, f)
	g.lamps = newLamps(words)
	addQueries(words, g.Search, g.scent.Sense)
	addWords(words)
	g.rivals = newRivals(sys, g.Knockouts)
	core.Keep(sys, &g.library)
	if g.library, err = newLibrary(words, level.Trees, shipped); err != nil {
		return nil, err
	}
	words.findCommonFacts(g.library.loaded[0])
	return g, nil
}

// Upkeep is the guards' part of the fact stage.
func (g *Garrison) Upkeep() {
	g.starts.update()
	g.lamps.move()
	g.Smoke.update()
	g.Shoves.update()
	g.scent.layTrails(g.Smoke)
	g.Hunts.update()
	g.leads.lapse()
	g.Search.update()
}

// Perceive turns what the senses have just found into the facts that trees watch.
func (g *Garrison) Perceive() { g.perception.update() }

// Library returns the tree files as they now are.
func (g *Garrison) Library() *Library { return g.library }

// Add puts guards on the map, under unused numbers from first on. The specs must not change afterwards.
// If a tree or a value for one of its facts is wrong, nobody is added.
func (g *Garrison) Add(first int, specs []levels.Guard) error {
	if broken := g.library.mistakes(specs); len(broken) > 0 {
		return errors.Join(broken...)
	}
	if len(specs) > core.Wave {
		const spare = 64 // One part in so many more, for those who come later.
		g.sys.Trees.Reserve(g.library.behaviourOf(&specs[len(specs)-1]).Tree, len(specs)+len(specs)/spare)
	}
	for i := range specs {
		id := g.add(first+i, &specs[i])
		if g.sys.Senses.SetTeam(id, core.Garrison); g.Type(id).Side == levels.Intruders {
			g.sys.Senses.SetTeam(id, core.Intruders)
		}
		if g.Type(id).Walks {
			g.equip(id)
		}
		if g.attach(id); i >= core.Wave {
			g.starts.delay(id)
		}
	}
	for i := range specs { // A value may name any of them.
		settings, _ := g.library.settingsOf(&specs[i])
		settings.Apply(g.numbered[first+i])
	}
	g.cameras.connect()
	return nil
}

func (g *Garrison) equip(id fact.ID) {
	senses, r := g.sys.Senses, g.edit(id)
	g.sys.Nav.Add(id, core.GuardRadius)
	if g.doors.Pass(id); r.kind.StoppedByDoors {
		g.sys.Nav.Confine(id, g.sys.Ground(r.kind))
	}
	r.eye = senses.Sight.AddSensor(id, eye(r.spec.Sight))
	senses.SetHearing(id, r.kind.Hearing)
	senses.Touch.Give(id)
	if r.kind.Side != levels.Civilians && r.kind.Hearing > 0 { // Shouts and the alarm call nobody else to a hunt.
		senses.Shared.Give(id)
	}
	if r.kind.Nose {
		g.scent.giveNose(id)
	}
	if r.kind.Armed {
		g.combat.refill(id)
	}
}

func eye(sight levels.Sight) sense.Sensor {
	sensor := sense.NewSensor(sight.Range)
	sensor.LoseRange, sensor.HalfAngle = sight.Range*loseRange, sight.Angle/2
	return sensor
}

// attach starts a guard's tree afresh, unless it is down.
func (g *Garrison) attach(id fact.ID) {
	if g.IsDown(id) {
		return
	}
	b := g.library.behaviourOf(g.record(id).spec)
	g.edit(id).dropsLeads = dropsLeads(b.Names)
	for _, prepare := range b.needs {
		prepare(id)
	}
	if g.Type(id).Walks {
		g.rivals.show(id)
	}
	g.sys.Trees.Attach(id, b.Tree)
}

// Remove takes a guard off the map. The others keep their numbers.
func (g *Garrison) Remove(id fact.ID) {
	g.remove(id)
	g.cameras.connect()
}

// Reassign gives a guard a spec with another post or patrol, and starts its tree afresh.
func (g *Garrison) Reassign(id fact.ID, spec *levels.Guard) {
	g.edit(id).spec = spec
	g.patrols.reset(id)
	g.attach(id)
}

// Teleport puts a guard on a walkable place at once.
func (g *Garrison) Teleport(id fact.ID, place geom.Vec) {
	if g.Type(id).Walks {
		g.Knockouts.Tow(id, place)
	} else {
		g.sys.Poses.Rows[id.Index()].Place = place
	}
}
