package tmx

import (
	"image"
	"image/color"
	"strings"

	"tiptoe/ai/geom"
)

// Map is a Tiled map.
type Map struct {
	// Width and Height are in tiles. For an infinite map they span the chunks in use, and may be raised.
	Width, Height int
	Infinite      bool
	Class         string
	Properties    Properties
	// Cells counts the non-empty cells of all tile layers.
	Cells int
	// Layers are the tile, object and image layers from the bottom up, without their groups.
	Layers []*Layer
	// Objects are those of all object layers, in file order.
	Objects []*Object
	// Warnings says what was left out, each with its place.
	Warnings []string

	loader   *loader
	tileSize image.Point
	// origin is the cell of the file that becomes [0, 0].
	origin      image.Point
	background  color.RGBA
	renderOrder string
	tilesets    tilesets
	// points counts the corners and properties of objects, and work is what Cover has spent.
	points, work int
}

// Layer is a layer or a group, with what its groups pass down to it applied.
type Layer struct {
	Name, Class string
	Properties  Properties
	// Group is the group that holds the layer, or nil.
	Group *Layer
	// Cells counts its non-empty cells.
	Cells   int
	Objects []*Object

	line     int
	offset   point
	visible  bool
	paint    paint
	chunks   []chunk
	unread   []*fileObject // until they become objects
	byIndex  bool
	backdrop *source
	// repeats says whether the backdrop repeats across and down.
	repeats [2]bool
}

// Object is an object, with what it inherits from its template and its tile.
type Object struct {
	ID int
	// Line is where it stands in an XML file, and 0 in JSON.
	Line        int
	Layer       *Layer
	Name, Class string
	Properties  Properties
	Shape       Shape
	// Rotation is in degrees clockwise.
	Rotation float64
	// Text is that of a text object.
	Text string
	// Tile is set for a tile object.
	Tile *Tile

	visible    bool
	y, opacity float64
	// A tile object has a tileset, a global ID's flags with the ID within that
	// tileset, and a box that toMap takes to the pixels of the map.
	set   *tileset
	gid   uint32
	box   point
	toMap affine
}

// Shape is an outline in tiles.
type Shape struct {
	Kind   ShapeKind
	Points []geom.Vec
}

// ShapeKind says how a shape was drawn.
type ShapeKind uint8

// The kinds of shape. Tile and text objects are rectangles.
const (
	Rectangle ShapeKind = iota
	Ellipse
	Polygon
	Polyline
	Point
)

// Center returns the mean of the shape's points.
func (s Shape) Center() geom.Vec {
	var x, y float64
	for _, p := range s.Points {
		x, y = x+float64(p.X), y+float64(p.Y)
	}
	n := float64(len(s.Points))
	return geom.V(float32(x/n), float32(y/n))
}

// Bounds returns the top left and bottom right corners of the box round the shape.
func (s Shape) Bounds() (low, high geom.Vec) {
	low, high = s.Points[0], s.Points[0]
	for _, p := range s.Points {
		low, high = geom.V(min(low.X, p.X), min(low.Y, p.Y)), geom.V(max(high.X, p.X), max(high.Y, p.Y))
	}
	return low, high
}

// Tile is a tile of a tileset.
type Tile struct {
	Class      string
	Properties Properties

	// source is nil for a tile of a sheet, and part then gives only its size.
	source     *source
	part       image.Rectangle
	collisions []*fileObject
	// firstFrame is the ID of the tile that stands for an animated one.
	firstFrame *uint32
}

// Collides reports whether the tile has collision shapes.
func (t *Tile) Collides() bool { return len(t.collisions) > 0 }

// Property is a custom property.
type Property struct {
	Name string `xml:"name,attr"`
	// Type is Tiled's word in lower case, such as "bool", "file" or "object". It may be empty.
	Type  string `xml:"type,attr"`
	Value string `xml:"value,attr"`
	// Class names the type of a property that has one of the project's own.
	Class string `xml:"propertytype,attr"`
	// Members are those of a property whose type is a class.
	Members Properties `xml:"properties"`
	// Items are those of a list. They have no names.
	Items Properties `xml:"-"`
	// IsDefault is set if it comes from a class in the project.
	IsDefault bool `xml:"-"`
}

// IsUnset reports whether a property is empty or refers to object 0, which is how Tiled writes one that is not set.
func (p Property) IsUnset() bool {
	return len(p.Members)+len(p.Items) == 0 && (p.Value == "" || p.Type == "object" && p.Value == "0")
}

// Properties is a list in which a later property overrides an earlier one.
type Properties []Property

// Find returns a property, whatever its letter case, or an unset one.
func (ps Properties) Find(name string) Property {
	for i := len(ps) - 1; i >= 0; i-- {
		if strings.EqualFold(ps[i].Name, name) {
			return ps[i]
		}
	}
	return Property{}
}

// Get returns the value of a property, whatever its letter case, or "".
func (ps Properties) Get(name string) string { return ps.Find(name).Value }
