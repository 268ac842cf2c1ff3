package debug

import (
	"errors"
	"fmt"
	"io/fs"

	"tiptoe/ai/fact"
	"tiptoe/game/headless/test"
	"tiptoe/game/internal/browser"
	"tiptoe/game/internal/userfiles"
)

// makeTest drafts a test of the last few seconds. Running it takes as long as the whole run, so that goes on in the background.
func (o *Overlay) makeTest() {
	if o.made != nil {
		return
	}
	guard := o.Selected()
	if guard < 0 {
		guard = o.guardInView()
	}
	draft, err := test.NewDraft(o.timeline, guard)
	made, name := make(chan outcome, 1), Game(o.timeline).AgentName(guard)
	o.made = made
	go func() {
		where := ""
		if err == nil {
			err = draft.Verify()
		}
		if err == nil {
			where, err = deliverTest(userfiles.Settings(), draft.Text)
		}
		made <- outcome{fmt.Sprintf("Made a test of %s's last %d seconds, which passes: %s", name, test.DraftSpan/fact.Second, where), err}
	}()
	o.window.Notify("Making a test...")
}

// outcome is what came of making a test.
type outcome struct {
	message string
	err     error
}

// Poll tells the user of a test once it is made, and returns why it could not be. Call it on every update.
func (o *Overlay) Poll() error {
	select {
	case result := <-o.made:
		if o.made = nil; result.err != nil {
			return fmt.Errorf("no test was made: %w", result.err)
		}
		o.window.Notify(result.message)
	default:
	}
	return nil
}

// guardInView returns the number of the guard who is nearest the middle of the screen, or -1.
func (o *Overlay) guardInView() int {
	m, nearest, least := o.timeline.Match(), -1, float32(0)
	for number, id := range m.AllAgents() {
		if away := m.Place(id).DistSq(o.window.Camera.Center); nearest < 0 || away < least {
			nearest, least = number, away
		}
	}
	return nearest
}

// deliverTest downloads a test in a browser, or else stores it under a name that is not taken. It says where it is.
func deliverTest(store userfiles.Store, text []byte) (where string, err error) {
	if name := "recorded.test.yaml"; browser.Download(name, text) {
		return name + " in your downloads", nil
	}
	for number := 1; ; number++ {
		name := fmt.Sprintf("tests/recorded-%d.test.yaml", number)
		if err := store.Create(name, text); !errors.Is(err, fs.ErrExist) {
			return store.Locate(name), err
		}
	}
}
