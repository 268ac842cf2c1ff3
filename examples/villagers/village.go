package main

import (
	"tiptoe/ai"
	"tiptoe/ai/fact"
	"tiptoe/ai/nav"
	"tiptoe/ai/pose"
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
	*ai.Systems
	land land

	smell  *sense.Sense
	hungry *fact.Key[bool]
	doing  *fact.Key[string]

	people []villager
	wolf   fact.ID
}

type villager struct {
	name  string
	lunch fact.Tick
	id    fact.ID
}

func newVillage() (*village, error) {
	v := &village{Systems: ai.New(ai.Config{Map: valley(), Nav: nav.Config{Speed: 4}, Seed: 1}), land: valley()}
	v.Now = dawn + 1
	v.OnFacts(v.keepFacts)
	v.smell = v.newSmell()
	v.hungry, v.doing = fact.New[bool](v.Facts, "hungry"), fact.New[string](v.Facts, "doing")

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
	id := v.Spawn(ai.Agent{Pose: at, Radius: 0.3, Team: people, Tree: mind})
	v.Senses.Shared.SetMemory(id, hour+hour/2)
	v.smell.AddSensor(id, sense.NewSensor(8))
	return id
}

func (v *village) keepFacts() {
	for _, person := range v.people {
		if v.Now == person.lunch {
			v.hungry.Set(person.id, true)
		}
	}
	switch v.Now {
	case wolfComes:
		v.wolf = v.Spawn(ai.Agent{Pose: pose.Pose{Place: v.land.find('w')[0]}, Team: beasts})
	case wolfGoes:
		v.Facts.Remove(v.wolf)
	}
}
