package tmx

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"

	"tiptoe/ai/geom"
)

// template is an object for others to inherit from. Its global ID counts in its own tilesets.
type template struct {
	object   *fileObject
	tilesets tilesets
}

func (m *Map) readObjects(layer *Layer) error {
	for _, file := range withoutNulls(layer.unread) {
		sets, err := m.inherit(file)
		if err != nil {
			return m.loader.wrapAt(file.Line, fmt.Errorf("%v, object %d: cannot read its template: %w", layer, file.ID, err))
		}
		object := m.newObject(layer, file, sets)
		if m.points += len(object.Shape.Points) + len(object.Properties); m.points > maxPoints {
			return m.loader.errorAt(file.Line, "the objects have more corners and properties than the limit of 4,000,000; simplify the map")
		}
		layer.Objects, m.Objects = append(layer.Objects, object), append(m.Objects, object)
	}
	layer.unread = nil
	return nil
}

// maxPoints keeps templates, each copied many times, from filling the memory.
const maxPoints = 4_000_000

// inherit fills in what an object leaves to its template, and returns the tilesets that its global ID counts in.
func (m *Map) inherit(own *fileObject) (tilesets, error) {
	if own.Template == "" {
		return m.tilesets, nil
	}
	l := m.loader
	t, err := external(l, l.templates, l.name, own.Template, func(name string, file *fileTemplate) (*template, error) {
		if file.Object == nil {
			return nil, errors.New(name + " holds no object; save the template again from Tiled")
		}
		file.Object.Properties.rebase(l.folderOf(name))
		sets, err := l.readTilesets(name, []*fileTileset{file.Tileset})
		return &template{file.Object, sets}, err
	})
	if err != nil {
		return nil, err
	}
	base := t.object
	own.Name, own.Class = cmp.Or(own.Name, base.Name), cmp.Or(own.Class, own.Type, base.Class, base.Type)
	own.Properties = slices.Concat(base.Properties, own.Properties)
	own.Width, own.Height, own.Opacity = cmp.Or(own.Width, base.Width), cmp.Or(own.Height, base.Height), cmp.Or(own.Opacity, base.Opacity)
	own.Rotation, own.Visible, own.Text = cmp.Or(own.Rotation, base.Rotation), cmp.Or(own.Visible, base.Visible), cmp.Or(own.Text, base.Text)
	if !bool(own.Ellipse || own.Capsule || own.Point) && own.Polygon == nil && own.Polyline == nil {
		own.Ellipse, own.Capsule, own.Point, own.Polygon, own.Polyline = base.Ellipse, base.Capsule, base.Point, base.Polygon, base.Polyline
	}
	if own.GID != 0 {
		return m.tilesets, nil
	}
	own.GID = base.GID
	return t.tilesets, nil
}

func (m *Map) newObject(layer *Layer, file *fileObject, sets tilesets) *Object {
	o := &Object{
		ID: file.ID, Line: file.Line, Layer: layer, Name: file.Name, Class: cmp.Or(file.Class, file.Type),
		Properties: file.Properties, Rotation: file.rotation(), opacity: clamp(valueOr(file.Opacity, 1), 0, 1),
		visible: valueOr(file.Visible, true), y: file.Y, box: file.size(), toMap: file.placement().then(m.toPixels(layer)),
	}
	if file.Text != nil {
		o.Text = file.Text.Text
	}
	if gid := uint32(file.GID); gid&^flipFlags != 0 {
		set, id := sets.find(gid)
		o.Tile, o.set, o.gid = set.tile(id), set, gid&flipFlags|id
		o.Class, o.Properties = cmp.Or(o.Class, o.Tile.Class), slices.Concat(o.Tile.Properties, o.Properties)
		size := cmp.Or(o.Tile.part.Size(), m.tileSize)
		o.box = point{cmp.Or(o.box.X, float64(size.X)), cmp.Or(o.box.Y, float64(size.Y))}
		o.toMap = translate(-mul(set.anchor().X, o.box.X), -mul(set.anchor().Y, o.box.Y)).then(o.toMap)
	}
	o.Properties = m.loader.withDefaults(o.Class, "object", o.Properties)
	o.Shape = m.shape(file, o.box, o.toMap)
	return o
}

// Collisions returns the collision shapes of a tile object's tile, where the object puts them.
func (m *Map) Collisions(o *Object) []Shape {
	if o.Tile == nil {
		return nil
	}
	toMap := o.set.fit(o.Tile.part.Size(), o.box, o.gid).then(o.toMap)
	shapes := make([]Shape, len(o.Tile.collisions))
	for i, file := range o.Tile.collisions {
		shapes[i] = m.shape(file, file.size(), file.placement().then(toMap))
	}
	return shapes
}

func (o *fileObject) size() point { return point{valueOr(o.Width, 0), valueOr(o.Height, 0)} }

func (o *fileObject) rotation() float64 {
	return math.Mod(clamp(valueOr(o.Rotation, 0), -maxCoordinate, maxCoordinate), 360)
}

func (o *fileObject) placement() affine { return rotate(o.rotation()).then(translate(o.X, o.Y)) }

func (m *Map) shape(file *fileObject, size point, toMap affine) Shape {
	kind, corners := Rectangle, []point{{0, 0}, {size.X, 0}, size, {0, size.Y}}
	switch {
	case len(file.Polygon) > 0:
		kind, corners = Polygon, file.Polygon
	case len(file.Polyline) > 0:
		kind, corners = Polyline, file.Polyline
	case bool(file.Point) || size == point{}:
		kind, corners = Point, corners[:1]
	case bool(file.Ellipse):
		kind, corners = Ellipse, rounded(size, point{mul(size.X, 0.5), mul(size.Y, 0.5)})
	case bool(file.Capsule):
		radius := mul(min(size.X, size.Y), 0.5)
		kind, corners = Ellipse, rounded(size, point{radius, radius})
	}
	shape := Shape{kind, make([]geom.Vec, len(corners))}
	for i, corner := range corners {
		p := toMap.apply(corner)
		shape.Points[i] = geom.V(inTiles(p.X, m.tileSize.X), inTiles(p.Y, m.tileSize.Y))
	}
	return shape
}

func inTiles(pixels float64, tile int) float32 {
	return float32(clamp(pixels/float64(tile), -maxCoordinate, maxCoordinate))
}

// rounded returns the outline of a box whose corners are quarters of an ellipse.
func rounded(size, radius point) []point {
	const steps = 24
	outline := make([]point, 0, 4*(steps+1))
	far := point{size.X - radius.X, size.Y - radius.Y}
	for quarter, centre := range [...]point{far, {radius.X, far.Y}, radius, {far.X, radius.Y}} {
		for step := range steps + 1 {
			way := geom.Heading(float32(quarter*steps+step) * 90 / steps)
			outline = append(outline, point{centre.X + mul(radius.X, float64(way.X)), centre.Y + mul(radius.Y, float64(way.Y))})
		}
	}
	return outline
}
