package guard

import (
	"slices"
	"strings"

	"tiptoe/ai/fact"
	"tiptoe/ai/tree"
	"tiptoe/ai/tree/treefile"
	"tiptoe/game/sim/core"
	"tiptoe/game/sim/view"
	"tiptoe/levels"
	"tiptoe/sense"
	"tiptoe/world"
)

// shoutReach is how far a shout carries, in tiles along the way that sound travels.
const shoutReach = 10

func addSpeech(v *Vocabulary, f *facts) {
	sys, bystanders := v.Sys, &bystanders{sys: v.Sys, facts: f, roster: v.Roster}
	v.Act("shout", "Tells the guards in earshot where the intruder is. Civilians only hear a noise.", func(id fact.ID) {
		sys.Senses.Share(sense.Share{Teller: id, Subject: suspect(sys, id), Range: shoutReach, Aloud: true})
		sys.Cues.Add(view.Cue{Kind: view.Shout, Place: sys.Place(id), Reach: shoutReach, Who: id})
		bystanders.startle(id)
	})
	addLines := func(word, about string, reach float32) {
		v.NodeWith(word, about, func(a treefile.Args) (tree.Node, error) {
			lines := strings.Split(a.Text("lines"), "|")
			return Act(word, func(id fact.ID) {
				roll := sys.Dice(id)
				sys.Cues.Add(view.Cue{Kind: view.Bark, Place: sys.Place(id), Reach: reach, Who: id, Text: strings.TrimSpace(lines[roll.Intn(len(lines))])})
			}), nil
		}, treefile.Text("lines")).NeverFails()
	}
	addLines("say", "Says one of the lines, which | separates.", 0)
	addLines("call_out", "Says a line as say does, but as an order: it stands out on the screen, and other talk gives way to it.", shoutReach)
}

// bystanders are the civilians who hear a shout, which calls them to no hunt.
type bystanders struct {
	sys    *core.Systems
	facts  *facts
	roster *Roster
	voice  *world.SoundField
	nearby []fact.ID
}

// startle gives the civilians in earshot of a guard that guard's place as their lead.
func (b *bystanders) startle(shouter fact.ID) {
	here := b.sys.Place(shouter)
	b.nearby = slices.DeleteFunc(b.sys.Nav.Near(here, shoutReach, b.nearby[:0]), func(id fact.ID) bool {
		kind := b.roster.Type(id)
		return kind.Side != levels.Civilians || kind.Hearing == 0 || id == shouter || b.roster.IsDown(id) || b.facts.hunting.Peek(id)
	})
	if len(b.nearby) == 0 {
		return
	}
	if b.voice == nil {
		b.voice = b.sys.World.NewSoundField()
	}
	b.voice.Spread(here, shoutReach)
	for _, id := range b.nearby {
		if _, reaches := b.voice.SoundDistance(b.sys.Place(id)); reaches {
			b.facts.giveLead(id, noiseLead, here)
		}
	}
}
