package guard

import (
	"fmt"
	"strings"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/ai/nav"
	"tiptoe/ai/query"
	"tiptoe/ai/tree"
	"tiptoe/ai/tree/treefile"
	"tiptoe/game/sim/actor"
)

// Speeds in tiles a second.
const slowest, fastest = 0.2, 10

// Vocabulary lists the names that a guard's tree file may use.
func (g *Garrison) Vocabulary() []treefile.Entry { return g.words.Entries() }

func (g *Garrison) vocabulary() *treefile.Registry {
	words := treefile.NewRegistry()
	g.addConditions(words)
	g.addMoves(words)
	g.addActions(words)
	g.addQueries(words)
	words.Roll(func(fact.ID) (float32, error) {
		// One shuffle takes several rolls in a tick, so they come from a stream and not from the tick's dice.
		return g.rolls.Float(), nil
	})
	return words
}

func (g *Garrison) addMoves(words *treefile.Registry) {
	move := func(name, about string, usual float32, node func(speed float32) tree.Node) {
		words.NodeWith(name, about, func(a treefile.Args) (tree.Node, error) {
			speed := a.Number("speed")
			if speed < slowest || speed > fastest {
				return tree.Node{}, fmt.Errorf("a speed of %g is not between %g and %d tiles a second", speed, slowest, fastest)
			}
			return node(speed), nil
		}, treefile.Number("speed").Or(fmt.Sprint(usual)))
	}
	moveTo := func(name, about string, usual, tolerance float32, goal func(fact.ID) (geom.Vec, bool)) {
		move(name, about, usual, func(speed float32) tree.Node {
			return g.Nav.MoveTo(name, func(id fact.ID) (nav.Destination, bool) {
				place, found := goal(id)
				return nav.Destination{Place: place, Tolerance: tolerance, Speed: speed}, found
			})
		})
	}
	move("patrol", "Walks its round for ever. With no round it holds its post.", actor.PatrolSpeed,
		func(speed float32) tree.Node { return tree.Task(g.patrol, round{speed}) })
	move("hold_post", "Returns to where it was placed and keeps its facing, for ever.", actor.PatrolSpeed,
		func(speed float32) tree.Node { return tree.Task(g.post, round{speed}) })
	for _, w := range g.walks {
		move(w.name, w.about, w.speed, func(speed float32) tree.Node { return tree.Task(w.kind, trip{speed: speed}) })
	}
	moveTo("search", "Goes to the place that query(search_spot) chose.", 2.6, 0.6, g.takeSearchSpot)
	moveTo("go_to_claim", "Goes to the slot that it has claimed.", 2.4, 0.75, g.heldPlace)
	move("take_cover", "Runs to the place that query(cover) chose.", 4.3, func(speed float32) tree.Node {
		return g.Nav.MoveToResult("take_cover", g.queries.cover, nav.Destination{Tolerance: 0.3, Speed: speed})
	})
}

func (g *Garrison) addActions(words *treefile.Registry) {
	for _, c := range g.chores {
		words.NodeWith(c.name, c.about, func(a treefile.Args) (tree.Node, error) {
			return tree.Task(c.kind, stint{span: a.Duration("time")}), nil
		}, treefile.Duration("time").Or(fmt.Sprintf("%gs", float64(c.span)/float64(fact.Second))))
	}
	words.Node("stare", "Keeps facing the intruder, and never ends.", tree.Task(g.stare, struct{}{}))
	words.Node("sweep", "Turns from side to side, as a camera does, and never ends.", tree.Task(g.sweep, struct{}{}))
	words.Node("count_steps", "Counts the tiles walked, and never ends. Run it beside a patrol.", tree.Task(g.pacing, geom.Vec{}))
	words.Node("shout", "Tells the guards in earshot where the intruder is.", act("shout", g.shout))
	words.Node("drop_lead", "Forgets its lead.", act("drop_lead", g.dropLead))
	words.NodeWith("dismiss", "Leaves the bodies or dark lamps that it has noticed to others.", func(a treefile.Args) (tree.Node, error) {
		role := [...]actor.Role{actor.BodyRole, actor.DarkLampRole}[a.Choice("what")]
		return act(a.Label(), func(id fact.ID) { g.dismiss(id, role) }), nil
	}, treefile.Word("what", "body", "dark_lamp"))
	words.NodeWith("say", "Says one of the lines, which | separates.", func(a treefile.Args) (tree.Node, error) {
		lines := strings.Split(a.Text("lines"), "|")
		for i := range lines {
			lines[i] = strings.TrimSpace(lines[i])
		}
		return act("say", func(id fact.ID) { g.say(id, lines) }), nil
	}, treefile.Text("lines"))
}

func act(name string, do func(fact.ID)) tree.Node {
	return tree.Act(name, func(id fact.ID) (bool, error) {
		do(id)
		return true, nil
	})
}

func (g *Garrison) addQueries(words *treefile.Registry) {
	q := &g.queries
	var claimable []string
	for _, entry := range []struct {
		key   *query.Key
		slots bool
		about string
	}{
		{q.cover, false, "A place close by, out of sight of the last known place."},
		{q.searchSpot, false, "Where the intruder could be by now or, far from the trail, a place on the way."},
		{q.armory, true, "A free armory within 45 tiles on foot."},
		{q.panel, true, "A free alarm panel within 16 tiles on foot. The result lasts 10 s."},
		{q.body, true, "A fallen guard that it has seen and nobody tends."},
		{q.darkLamp, true, "A dark lamp that it has seen and nobody tends."},
		{q.hidingPlace, true, "An unchecked hiding place within 7 tiles on foot of the last known place."},
	} {
		words.Query(entry.key.Name(), entry.about, entry.key.Task(), entry.key.Found())
		if entry.slots {
			claimable = append(claimable, entry.key.Name())
		}
	}
	words.ConditionWith("claim", "What the query found is still free. The branch holds it against others.",
		func(a treefile.Args) (tree.Decorator, error) {
			key, _ := g.Queries.Key(a.Word("query")) // The word is one of the choices.
			return g.Slots.Claim(key), nil
		},
		treefile.Word("query", claimable...))
}
