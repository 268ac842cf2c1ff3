package city

import "image"

func box(corner image.Point, width, height int) image.Rectangle {
	return image.Rectangle{Min: corner, Max: corner.Add(image.Pt(width, height))}
}

func longSide(r image.Rectangle) int { return max(r.Dx(), r.Dy()) }

func middle(r image.Rectangle) image.Point { return r.Min.Add(r.Max).Div(2) }

func corners(r image.Rectangle) [4]image.Point {
	return [4]image.Point{r.Min, {r.Max.X - 1, r.Min.Y}, r.Max.Sub(image.Pt(1, 1)), {r.Min.X, r.Max.Y - 1}}
}

// sides returns the edges of a rectangle, clockwise from the top and without the corners.
func sides(r image.Rectangle) [4]image.Rectangle {
	in := r.Inset(1)
	return [4]image.Rectangle{
		image.Rect(in.Min.X, r.Min.Y, in.Max.X, in.Min.Y), image.Rect(in.Max.X, in.Min.Y, r.Max.X, in.Max.Y),
		image.Rect(in.Min.X, in.Max.Y, in.Max.X, r.Max.Y), image.Rect(r.Min.X, in.Min.Y, in.Min.X, in.Max.Y),
	}
}
