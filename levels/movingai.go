package levels

import (
	"tiptoe/levels/movingai"
	"tiptoe/world"
)

func (d *draft) readMovingAI(text []byte) {
	m, err := movingai.ParseMap(d.file, text)
	if err != nil {
		d.add(err)
		return
	}
	d.setSize(0, m.Width, m.Height, world.Wall)
	for i, open := range m.Open {
		if open {
			d.Tiles[i] = world.Floor
		}
	}
}
