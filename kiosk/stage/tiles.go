//go:build gles || arm || arm64

package stage

import (
	"image"
	"image/draw"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
)

// Fyne uploads a texture whole and draws every object each frame, so the
// picture is cut into few enough tiles to draw quickly, and small enough ones
// that a change uploads little.
const tilesAlong, tilesAcross = 6, 4

// presenter shows the stage's picture as opaque rasters that do not overlap.
// On these machines Fyne asks for OpenGL ES 2, which cannot copy between framebuffers.
type presenter struct {
	picture *image.RGBA
	scale   float32
	areas   []image.Rectangle
	rasters []fyne.CanvasObject
}

// fit lays the tiles out for a picture, and reports whether they are new.
func (t *presenter) fit(picture *image.RGBA, scale float32) bool {
	if picture == t.picture && scale == t.scale {
		return false
	}
	t.picture, t.scale = picture, scale
	t.areas = Divide(picture.Rect, tilesAlong, tilesAcross, 0)
	if picture.Rect.Dy() > picture.Rect.Dx() {
		t.areas = Divide(picture.Rect, tilesAcross, tilesAlong, 0)
	}
	// GL copies a texture as it takes it, so one buffer serves every tile.
	scratch := make([]uint8, 4*(t.areas[0].Dx()+1)*(t.areas[0].Dy()+1))
	for i, area := range t.areas {
		if i == len(t.rasters) {
			t.rasters = append(t.rasters, &canvas.Raster{ScaleMode: canvas.ImageScalePixels})
		}
		tile := &image.RGBA{Pix: scratch, Stride: 4 * area.Dx(), Rect: image.Rectangle{Max: area.Size()}}
		raster := t.rasters[i].(*canvas.Raster)
		raster.Generator = func(int, int) image.Image {
			draw.Draw(tile, tile.Rect, picture, area.Min, draw.Src)
			return tile
		}
		raster.Move(fyne.NewPos(float32(area.Min.X)/scale, float32(area.Min.Y)/scale))
		raster.Resize(fyne.NewSize(float32(area.Dx())/scale, float32(area.Dy())/scale))
	}
	return true
}

// show has the window painted again, with those areas of the picture changed.
func (t *presenter) show(picture *image.RGBA, damage []image.Rectangle, owner fyne.CanvasObject, to fyne.Canvas) {
	if t.fit(picture, to.Scale()) {
		to.Refresh(owner)
	}
	for i, area := range t.areas {
		if slices.ContainsFunc(damage, area.Overlaps) {
			to.Refresh(t.rasters[i])
		}
	}
}

func (t *presenter) Objects() []fyne.CanvasObject { return t.rasters }
