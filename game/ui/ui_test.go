//go:build !js

package ui_test

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"tiptoe/game/ui"
)

func ExamplePen_Wrap() {
	var fonts ui.Fonts
	pen := fonts.Pen(ui.Mono, 10, ui.Paper)
	for _, line := range pen.Wrap("Stay out of the [b]light[/b], and mind the dog.", pen.Width("sixteen letters."), 3) {
		fmt.Println(line)
	}
	// Output:
	// Stay out of the
	// [b]light[/b],
	// and mind the do…
}

func ExampleCapitalize() {
	fmt.Println(ui.Capitalize("there is no guard there"))
	fmt.Println(ui.Capitalize("idle.tree.yaml cannot be saved"))
	// Output:
	// There is no guard there
	// idle.tree.yaml cannot be saved
}

func ExampleScreen_Navigate() {
	theme := ui.NewTheme(&ui.Fonts{}, 1)
	button := func(name string) ui.Widget { return theme.Button(name, func() { fmt.Println(name) }) }
	screen := theme.Screen(theme.Panel(300, theme.Grid(2, button("a"), button("b"), button("c"), button("d"))))
	screen.Focus(0)
	for _, nav := range []ui.Nav{ui.Right, ui.Down, ui.Down, ui.Left, ui.Left, ui.Previous} {
		screen.Navigate(nav)
		screen.Navigate(ui.Confirm)
	}
	// Output:
	// b
	// d
	// b
	// a
	// a
	// d
}

func TestWrappedTextFitsAndLosesNothing(t *testing.T) {
	pen := new(ui.Fonts).Pen(ui.Regular, 14, ui.Paper)
	letters := func(text string) string { return strings.Join(strings.Fields(text), "") }
	rapid.Check(t, func(t *rapid.T) {
		words := rapid.StringOfN(rapid.RuneFrom([]rune("iWé/[ \n\t")), 0, 80, -1).Draw(t, "words")
		width := rapid.IntRange(20, 200).Draw(t, "width")
		lines := pen.Wrap(words, width, 100)
		for _, line := range lines {
			if drawn := pen.Fit(line, width); drawn != line {
				t.Fatalf("%q is cut to %q", line, drawn)
			}
		}
		if letters(strings.Join(lines, "")) != letters(words) {
			t.Fatalf("got %q", lines)
		}
	})
}

func TestAHugeNameIsCutToOneLine(t *testing.T) {
	pen := new(ui.Fonts).Pen(ui.Regular, 14, ui.Paper)
	line := pen.Fit(strings.Repeat("name\n", 100_000), 200)
	if pen.Width(line) > 200 || !strings.HasSuffix(line, "…") || strings.Contains(line, "\n") {
		t.Errorf("got %q", line)
	}
}

func TestLeftAndRightWorkASliderAndDownSkipsWhatIsOff(t *testing.T) {
	theme, value, on := ui.NewDenseTheme(&ui.Fonts{}, 1.25), float32(0.5), false
	off := theme.Button("off", func() { t.Error("a disabled button was pressed") })
	off.EnabledWhen(func() bool { return false })
	screen := theme.Screen(theme.Column(
		theme.Slider(ui.Slider{Step: 0.25, Get: func() float32 { return value }, Set: func(v float32) { value = v }, Done: func() {}}),
		off,
		theme.Toggle("on", func() bool { return on }, func(v bool) { on = v }),
	))
	screen.Focus(0)
	for _, nav := range []ui.Nav{ui.Right, ui.Right, ui.Right, ui.Left, ui.Down, ui.Confirm} {
		screen.Navigate(nav)
	}
	if value != 0.75 || !on {
		t.Errorf("the slider is at %v and the toggle %v", value, on)
	}
}
