package main

import (
	_ "embed"

	"tiptoe/ai"
	"tiptoe/ai/dice"
	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/ai/pose"
	"tiptoe/ai/tree"
	"tiptoe/ai/tree/treefile"
	"tiptoe/sense"
)

const treeFile = "people.tree.yaml"

//go:embed people.tree.yaml
var treeText []byte

const (
	healthy sense.Team = iota + 1
	infected
)

func sideName(side sense.Team) string {
	return [...]string{healthy: "healthy", infected: "infected"}[side]
}

// crowds is the simulation. All its state is in the systems, so it can be rewound.
type crowds struct {
	*ai.Systems
	town *town
	// turned is when somebody last changed sides.
	turned *fact.Key[fact.Tick]
	// infect gives somebody the tree file's fact.
	infect func(fact.ID)
}

// newCrowds fills the middle of a town with the infected, and the rest with the healthy.
func newCrowds(people int, seed uint64) (*crowds, error) {
	rolls := dice.New(seed)
	town := newTown(&rolls)
	sys := ai.New(ai.Config{Map: town, Walls: town, Seed: seed})
	c := &crowds{Systems: sys, town: town, turned: fact.New[fact.Tick](sys.Facts, "turned")}
	c.Subject = func(id fact.ID) string { return sideName(c.Senses.Team(id)) }
	c.addWords(sys.Words())
	mind, err := sys.LoadTree(treeFile, treeText, nil)
	if err != nil {
		return nil, err
	}
	if c.infect, _, err = mind.Assignment("infected", "true"); err != nil {
		return nil, err
	}
	eye := sense.Sensor{Range: 3, HalfAngle: 100, Every: fact.Second / 2}
	for sys.Facts.Len() < people {
		at := pose.Pose{Place: geom.V(rolls.Float()*townWidth, rolls.Float()*townHeight), Facing: geom.Heading(rolls.Float() * 360)}
		if !town.Walkable(at.Place.Cell()) {
			continue
		}
		id := sys.Spawn(ai.Agent{Pose: at, Radius: 0.25, Team: healthy, Sight: eye, Tree: mind.Tree})
		if sys.Senses.Sight.SetMemory(id, 0); at.Place.Dist(square()) < 38 {
			sys.Senses.SetTeam(id, infected)
			c.infect(id)
		}
	}
	return c, nil
}

// addWords adds all that the tree file needs besides the toolkit's own words.
func (c *crowds) addWords(words *treefile.Registry) {
	words.Condition("sees_foe", "It sees one of the other crowd.", c.Senses.Sight.Senses("sees_foe", sense.Hostile))
	// The numbers in sight change with nearly every look. This seldom does, so trees that watch it sleep.
	outnumbers := fact.New[bool](c.Facts, "outnumbers")
	words.Condition("outnumbers", "It sees more friends than foes.", tree.Watch("outnumbers", outnumbers.Get))
	c.OnWork(func() {
		for _, e := range c.Senses.Events() {
			outnumbers.Set(e.Agent, c.sees(e.Agent, sense.Friendly) > c.sees(e.Agent, sense.Hostile))
		}
	})
	words.NodeWith("join", "Takes a side, as which the others see it from then on.", func(a treefile.Args) (tree.Node, error) {
		side := healthy + sense.Team(a.Choice("side"))
		return tree.Act("join", func(id fact.ID) (bool, error) {
			if c.Senses.Team(id) != side {
				c.Senses.SetTeam(id, side)
				c.turned.Set(id, c.Now)
			}
			return true, nil
		}), nil
	}, treefile.Word("side", "healthy", "infected")).NeverFails()
}

func (c *crowds) sees(id fact.ID, who sense.Attitude) (people int) {
	for _, percept := range c.Senses.Sight.Percepts().Peek(id) {
		if percept.Active && percept.Attitude == who {
			people++
		}
	}
	return people
}

// spill infects everybody near a place.
func (c *crowds) spill(place geom.Vec) {
	for _, id := range c.Nav.Near(place, 5, nil) {
		c.infect(id)
	}
}

func (c *crowds) count(side sense.Team) (people int) {
	for _, id := range c.AllAgents() {
		if c.Senses.Team(id) == side {
			people++
		}
	}
	return people
}
