package main

import (
	"math"

	"tiptoe/ai/fact"
	"tiptoe/ai/nav"
	"tiptoe/ai/pose"
	"tiptoe/ai/query"
	"tiptoe/ai/tree"
	"tiptoe/sense"
)

const mealTime = 22 * fact.Second

// newMind builds the one tree that all villagers share, most urgent branch first.
func (v *village) newMind() (*tree.Tree, error) {
	eat, err := v.use("table", 't', v.while("eats", tree.Wait(mealTime)), tree.Act("be full", v.beFull))
	if err != nil {
		return nil, err
	}
	work, err := v.use("plot", 'p', v.while("works", tree.Wait(fact.Never)))
	if err != nil {
		return nil, err
	}
	sleep, err := v.use("bed", 'b', v.while("sleeps", tree.Wait(fact.Never)))
	if err != nil {
		return nil, err
	}
	hide := v.hide()
	return tree.Build("villager", tree.Forever(tree.Select(
		tree.When(v.smell.Remembers("smelt a wolf", sense.Hostile), tree.Act("shout", v.shout), v.while("hides from the wolf", hide)),
		tree.When(v.Senses.Shared.Remembers("was warned", sense.Hostile), v.while("hides on hearsay", hide)),
		tree.When(tree.Watch("hungry", v.hungry.Get), tree.Fallback(eat, v.while("waits for a seat", tree.Wait(3*fact.Second)))),
		byDaylight(work),
		sleep,
	)))
}

// use puts a slot on each of a mark's tiles, and returns the behaviour that
// takes the nearest free one. What to do there comes from the slot.
func (v *village) use(name string, mark rune, there ...tree.Node) (tree.Node, error) {
	subtree, err := tree.Build(name, tree.Sequence(there...))
	if err != nil {
		return tree.Node{}, err
	}
	offer := v.Slots.Offer(name, subtree)
	for _, place := range v.land.find(mark) {
		v.Slots.Add(fact.ID{}, offer, pose.Pose{Place: place})
	}
	free := v.Queries.Define(name, query.From(v.Slots.FreeSlots(offer, query.Self(), math.MaxFloat32)).
		Score(query.Lowest(query.Distance(query.Self()))).
		PickAll())
	walk := v.Nav.MoveTo("go to "+name, func(id fact.ID) (nav.Destination, bool) {
		return nav.Destination{Thing: v.Slots.Held(id)}, true
	})
	return tree.Sequence(
		v.while("looks for a "+name, free.Task()),
		tree.When(v.Slots.Claim(free), v.while("walks to a "+name, walk), tree.Socket(v.Slots.Using())),
	), nil
}

// hide runs to a spot far from the wolf and out of its sight, and stays there.
func (v *village) hide() tree.Node {
	wolf := v.Senses.RememberedHostiles()
	refuge := v.Queries.Define("refuge", query.From(query.OnTiles(query.Grid{Extent: 18})).
		Require(v.Nav.Reachable()).
		Require(v.Nav.Unclaimed()).
		Reject(query.LineOfSight(v.land, wolf)).
		Score(query.Highest(query.Distance(wolf))).
		PickAmongTop(0.5))
	return tree.Sequence(
		tree.Succeed(refuge.Task(), v.Nav.MoveToResult("flee", refuge, nav.Destination{Speed: 6})),
		tree.Wait(fact.Never),
	)
}

// while notes what a villager is doing for as long as a node runs.
func (v *village) while(doing string, node tree.Node) tree.Node {
	return tree.State([]tree.Setting{tree.Set(v.doing, doing)}, node)
}

func (v *village) shout(id fact.ID) (bool, error) {
	v.Senses.Share(sense.Share{Teller: id, Range: 20})
	return true, nil
}

func (v *village) beFull(id fact.ID) (bool, error) {
	v.hungry.Set(id, false)
	return true, nil
}
