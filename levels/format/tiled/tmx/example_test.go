package tmx_test

import (
	"fmt"

	"tiptoe/ai/geom"
	"tiptoe/levels/format/tiled/tmx"
)

func Example() {
	const text = `<map width="4" height="2" tilewidth="16" tileheight="16">
		<objectgroup name="fences"><object name="rail" x="16" y="20" width="32" height="4"/></objectgroup>
	</map>`
	m, _ := tmx.Parse("field.tmx", []byte(text), nil) // It refers to no other file.
	rail := m.Objects[0]
	crossed := map[geom.Cell]bool{}
	err := m.Cover(rail.Shape, func(at geom.Cell) { crossed[at] = true })
	fmt.Println(rail.Layer, rail.Name, crossed, err)
	// Output: layer "fences" rail map[[1, 1]:true [2, 1]:true] <nil>
}
