package main

import (
	"tiptoe/ai/fact"
	"tiptoe/ai/nav"
	"tiptoe/ai/nav/route"
	"tiptoe/ai/pose"
	"tiptoe/ai/query"
	"tiptoe/ai/slot"
	"tiptoe/ai/tree"
	"tiptoe/sense"
)

const (
	people sense.Team = iota + 1
	beasts
)

const (
	wolfComes = 13 * hour
	wolfGoes  = wolfComes + hour/2
)

type village struct {
	land    land
	facts   *fact.Store
	poses   pose.Table
	senses  *sense.System
	trees   *tree.Scheduler
	queries *query.System
	slots   *slot.System
	nav     *nav.System

	smell  *sense.Sense
	hungry *fact.Key[bool]
	doing  *fact.Key[string]

	now    fact.Tick
	people []villager
	wolf   fact.ID
}

type villager struct {
	name  string
	lunch fact.Tick
	id    fact.ID
}

func newVillage() (*village, error) {
	v := &village{land: valley(), facts: fact.NewStore(), now: dawn}
	v.trees = tree.NewScheduler(v.facts)
	v.nav = nav.New(v.facts, &v.poses, v.trees, route.NewGrid(v.land), nav.Config{Speed: 4})
	v.senses = sense.New(v.facts, &v.poses, sense.Config{Crowd: v.nav})
	v.queries = query.New(v.facts, &v.poses, v.trees, query.Config{Seed: 1})
	v.slots = slot.New(v.facts, &v.poses, v.trees)
	v.smell = v.newSmell()
	v.hungry, v.doing = fact.New[bool](v.facts, "hungry"), fact.New[string](v.facts, "doing")

	mind, err := v.newMind()
	if err != nil {
		return nil, err
	}
	v.people = []villager{{name: "Ada", lunch: 9 * hour}, {name: "Bram", lunch: 9 * hour}, {name: "Cora", lunch: 16 * hour}}
	for i, bed := range v.land.find('b') {
		v.people[i].id = v.settle(pose.Pose{Place: bed}, mind)
	}
	return v, nil
}

func (v *village) settle(at pose.Pose, mind *tree.Tree) fact.ID {
	id := v.facts.Spawn()
	v.poses.Set(id, at)
	v.nav.Add(id, 0.3)
	v.senses.SetTeam(id, people)
	v.senses.Shared.SetMemory(id, hour+hour/2)
	v.smell.AddSensor(id, sense.NewSensor(8))
	v.trees.Attach(id, mind)
	return id
}

// tick steps the systems in the order that lets a tree act on news in the tick it arrives.
func (v *village) tick() {
	v.now++
	v.keepFacts()
	v.senses.Update(v.now)
	v.trees.Update(v.now)
	v.queries.Update(v.now)
	v.nav.Update(v.now)
	v.nav.Move(v.now)
}

func (v *village) keepFacts() {
	for _, person := range v.people {
		if v.now == person.lunch {
			v.hungry.Set(person.id, true)
		}
	}
	switch v.now {
	case wolfComes:
		v.wolf = v.facts.Spawn()
		v.poses.Set(v.wolf, pose.Pose{Place: v.land.find('w')[0]})
		v.senses.SetTeam(v.wolf, beasts)
	case wolfGoes:
		v.facts.Remove(v.wolf)
	}
}
