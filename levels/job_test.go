package levels_test

import (
	"strings"
	"testing"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/levels"
)

const jobKeys = `briefing: "Two lines:\nthe second."
debrief: Well done, then.
par: 2m30s
challenges: [Unseen, no-coins, under_par]
goals:
- {kind: tail, target: Heron, within: 4}
- {kind: steal, target: "Opal, large", then: true, text: Lift it}
- {kind: get_out}
`

var job = levels.Job{
	Briefing: "Two lines:\nthe second.", Debrief: "Well done, then.", Par: 150 * fact.Second,
	Challenges: []levels.Challenge{levels.Unseen, levels.NoCoins, levels.UnderPar},
	Goals: []levels.Goal{
		{Kind: levels.Tail, Target: "Heron", For: 20 * fact.Second, Within: 4},
		{Kind: levels.Steal, Target: "Opal, large", Then: true, Text: "Lift it"},
		{Kind: levels.GetOut},
	},
}

func TestAJobIsReadAndSavedWhole(t *testing.T) {
	level := load(t, "l.yaml", jobKeys+"map: |\n  P$.\nthings: [{at: [1, 0], kind: loot, name: Spoons, value: 40, optional: true}]")
	for _, l := range []*levels.Level{level, load(t, "saved.yaml", string(levels.Marshal(level)))} {
		same(t, "the job", l.Job, job)
		same(t, "the loot", l.Things, []levels.Thing{{Kind: levels.Loot, At: geom.C(1, 0), Name: "Spoons", Value: 40, Optional: true}})
	}
}

func TestATiledMapHasItsJobInOneProperty(t *testing.T) {
	with := func(text string) string {
		return tmx(2, 1, `<properties><property name="job">`+text+`</property></properties>`)
	}
	same(t, "the job", load(t, "l.tmx", with(jobKeys)).Job, job)
	same(t, "another game's job", load(t, "l.tmx", with("miner")).Job, levels.Job{})
	refused(t, "l.tmx", with("gaols: []"), `l.tmx: the map's property "job"`, `"goals"`)
}

func TestMistakesInAJobNameTheirLineAndRemedy(t *testing.T) {
	for text, want := range map[string]string{
		"goals: [{kind: steel, target: a}]":                  `"steal"`,
		"goals: [steal]":                                     `a goal needs a "kind"`,
		"goals: [{kind: plant}]":                             "does not say what to plant",
		"goals: [{kind: free, target: a, for: 2s}]":          "only a tail",
		"goals: [{kind: tail, target: a, within: 0}]":        "from 1 to 32",
		"goals: [{kind: get_out, target: a}]":                "any exit will do",
		"goals: [{kind: get_out}, {kind: steal, target: a}]": "make get_out the last",
		"challenges: [unsen]":                                `"unseen"`,
		"challenges: [unseen, no_coins, no_lamps, no_alarm]": "limit of 3",
		"par: soon": "a time such as",
		"things: [{at: [0, 0], kind: loot, value: -1}]":                     "from 0 to 1000000",
		"goals: [" + strings.Repeat("{kind: steal, target: a}, ", 33) + "]": "limit of 32",
	} {
		refused(t, "l.yaml", "map: |\n  P.\n"+text, "l.yaml:3", want)
	}
}
