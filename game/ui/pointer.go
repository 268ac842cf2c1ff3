package ui

import (
	"image"
	"math"
	"runtime"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"
)

// Pointer is the mouse, or the finger that stands in for its left button, in one update.
type Pointer struct {
	At image.Point
	// Down and Pressed are indexed by [ebiten.MouseButton]. Pressed is set only in the first update.
	Down, Pressed [3]bool
	// Released is set in the update in which the left button comes up.
	Released bool
	// Wheel is in notches on every platform, and positive to zoom in or scroll up. A pinch turns it too.
	Wheel float64
	// Finger is set from a touch until the mouse is used.
	Finger bool
	// Gesture is what the latest touch has turned out to be. Until it is more than a tap, At stays where it began.
	Gesture Gesture
	// Scroll is how many pixels down a [Scrolling] finger has moved in this update.
	Scroll int
}

// Gesture is a way to touch the screen.
type Gesture uint8

// The gestures. Sliding starts sideways, and Scrolling up or down.
const (
	Tapping Gesture = iota
	Sliding
	Scrolling
	Pinching
)

// PinchNotches returns the turn of the wheel that zooms as much as two fingers that move from one distance apart to another.
func PinchNotches(from, to float64) float64 {
	const zoomANotch = 1.15
	return math.Log(max(to, 1)/max(from, 1)) / math.Log(zoomANotch)
}

// pointer is global, as Ebitengine's input is.
var pointer = pointerReader{tick: -1}

// CurrentPointer returns the pointer as of the last [UpdatePointer].
func CurrentPointer() Pointer { return pointer.Pointer }

// UpdatePointer reads the mouse and the touch screen, once a tick however often it is called. [Screen.Update] calls it.
func UpdatePointer() {
	if tick := ebiten.Tick(); tick != pointer.tick {
		pointer.tick = tick
		pointer.update()
	}
}

type pointerReader struct {
	Pointer
	tick    int64
	cursor  image.Point
	touches []ebiten.TouchID
	// finger is the touch that is followed while Down, and apart its distance from a second, or 0.
	finger ebiten.TouchID
	apart  float64
}

func (r *pointerReader) update() {
	wasDown, wasTouched := r.Down[ebiten.MouseButtonLeft], len(r.touches) > 0
	r.touches = ebiten.AppendTouchIDs(r.touches[:0])
	r.Down, r.Pressed, r.Wheel, r.Scroll = [3]bool{}, [3]bool{}, 0, 0
	switch {
	case len(r.touches) == 0:
		r.readMouse()
	case !wasTouched:
		r.finger, r.Finger, r.Gesture, r.apart = r.touches[0], true, Tapping, 0
		r.At = image.Pt(ebiten.TouchPosition(r.finger))
		r.Down[ebiten.MouseButtonLeft], r.Pressed[ebiten.MouseButtonLeft] = true, true
	case wasDown && slices.Contains(r.touches, r.finger):
		r.Down[ebiten.MouseButtonLeft] = true
		r.followFinger()
	}
	r.Released = wasDown && !r.Down[ebiten.MouseButtonLeft]
}

func (r *pointerReader) readMouse() {
	for button := range ebiten.MouseButton(len(r.Down)) {
		r.Down[button], r.Pressed[button] = ebiten.IsMouseButtonPressed(button), inpututil.IsMouseButtonJustPressed(button)
	}
	if _, r.Wheel = ebiten.Wheel(); runtime.GOOS == "js" {
		const pixelsANotch = 100 // Ebitengine passes a browser's pixels on.
		r.Wheel /= pixelsANotch
	}
	cursor := image.Pt(ebiten.CursorPosition())
	if r.Finger = r.Finger && cursor == r.cursor && r.Down == [3]bool{}; !r.Finger {
		r.At, r.Gesture = cursor, Tapping
	}
	r.cursor = cursor
}

func (r *pointerReader) followFinger() {
	const slack = 10 // How far a tap may stray, in the system's pixels.
	at := image.Pt(ebiten.TouchPosition(r.finger))
	moved, wasApart := at.Sub(r.At), r.apart
	r.apart = 0
	switch other := slices.IndexFunc(r.touches, func(id ebiten.TouchID) bool { return id != r.finger }); {
	case other >= 0:
		r.Gesture, r.apart = Pinching, length(image.Pt(ebiten.TouchPosition(r.touches[other])).Sub(at))
		if wasApart > 0 {
			r.Wheel = PinchNotches(wasApart, r.apart)
		}
	case r.Gesture != Tapping:
	case length(moved) <= slack*Density():
		return
	case moved.Y*moved.Y > moved.X*moved.X:
		r.Gesture = Scrolling
	default:
		r.Gesture = Sliding
	}
	if r.At = at; r.Gesture == Scrolling {
		r.Scroll = moved.Y
	}
}

func length(p image.Point) float64 { return math.Hypot(float64(p.X), float64(p.Y)) }

// Density returns how many of the monitor's own pixels make one of the system's.
func Density() float64 {
	if monitor := ebiten.Monitor(); monitor != nil {
		return monitor.DeviceScaleFactor()
	}
	return 1
}
