package prop

import (
	"tiptoe/ai/fact"
	"tiptoe/game/sim/view"
	"tiptoe/levels"
)

// bellRests is how long after it was rung a bell cannot be rung again.
const bellRests = 90 * fact.Second

// A bell signals as it rings.
func init() {
	builtIn[levels.Bell] = &Kind{
		Forbidden: true,
		Prompt: func(_ *Set, p *Prop, _ User) string {
			if p.Off {
				return ""
			}
			return "Ring"
		},
		Use: func(s *Set, p *Prop, by User) {
			p.Off, p.Since = true, s.Sys.Now
			s.Sys.Cues.Add(view.Cue{Kind: view.BellRung, Place: p.Center(), Who: by.Body()})
			s.Signal(p)
		},
		Update: func(s *Set, p *Prop) { p.Off = p.Off && s.Sys.Now < p.Since+bellRests },
	}
}
