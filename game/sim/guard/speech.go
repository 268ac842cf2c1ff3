package guard

import (
	"strings"

	"tiptoe/ai/fact"
	"tiptoe/ai/tree"
	"tiptoe/ai/tree/treefile"
	"tiptoe/game/sim/view"
	"tiptoe/sense"
)

// shoutReach is how far a shout carries, in tiles along the way that sound travels.
const shoutReach = 10

func addSpeech(v *Vocabulary) {
	sys := v.Sys
	v.Act("shout", "Tells the guards in earshot where the intruder is.", func(id fact.ID) {
		sys.Senses.Share(sense.Share{Teller: id, Subject: suspect(sys, id), Range: shoutReach, Aloud: true})
		sys.Cues.Add(view.Cue{Kind: view.Shout, Place: sys.Place(id), Reach: shoutReach, Who: id})
	})
	v.NodeWith("say", "Says one of the lines, which | separates.", func(a treefile.Args) (tree.Node, error) {
		lines := strings.Split(a.Text("lines"), "|")
		return Act("say", func(id fact.ID) {
			roll := sys.Dice(id)
			sys.Cues.Add(view.Cue{Kind: view.Bark, Place: sys.Place(id), Who: id, Text: strings.TrimSpace(lines[roll.Intn(len(lines))])})
		}), nil
	}, treefile.Text("lines")).NeverFails()
}
