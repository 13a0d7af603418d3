//go:build !(gles || arm || arm64)

package stage

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"github.com/go-gl/gl/v2.1/gl"
)

// presenter keeps the stage's picture in one texture, uploads only what has
// changed, and copies it to the window. Fyne's own image shader works out
// rounded corners for every pixel, which with no graphics card is three
// quarters of a frame's cost.
type presenter struct {
	picture *image.RGBA
	fresh   bool // the picture is new, and so is its size
	damage  image.Rectangle

	hook                 fyne.CanvasObject
	texture, framebuffer uint32 // they end with the window's context
}

// show has the window painted again, with those areas of the picture changed.
func (p *presenter) show(picture *image.RGBA, damage []image.Rectangle, _ fyne.CanvasObject, to fyne.Canvas) {
	if picture != p.picture {
		p.picture, p.fresh, p.damage = picture, true, picture.Rect
	}
	for _, area := range damage {
		p.damage = p.damage.Union(area)
	}
	to.Refresh(p.Objects()[0])
}

// Objects is one empty raster, whose generator is how Fyne lends its GL context.
// Fyne runs a generator only once, so each paint, whatever caused it, meets a new raster.
func (p *presenter) Objects() []fyne.CanvasObject {
	if p.hook == nil {
		p.hook = canvas.NewRaster(func(int, int) image.Image {
			if p.hook = nil; p.picture != nil {
				p.upload()
				p.blit()
			}
			return &image.RGBA{}
		})
	}
	return []fyne.CanvasObject{p.hook}
}

func (p *presenter) upload() {
	if p.texture == 0 {
		gl.GenTextures(1, &p.texture)
		gl.GenFramebuffers(1, &p.framebuffer)
	}
	width, height := int32(p.picture.Rect.Dx()), int32(p.picture.Rect.Dy())
	gl.BindTexture(gl.TEXTURE_2D, p.texture)
	if p.fresh {
		gl.TexImage2D(gl.TEXTURE_2D, 0, gl.RGBA, width, height, 0, gl.BGRA, gl.UNSIGNED_BYTE, nil)
	}
	if r := p.damage; !r.Empty() {
		gl.PixelStorei(gl.UNPACK_ROW_LENGTH, width)
		gl.TexSubImage2D(gl.TEXTURE_2D, 0, int32(r.Min.X), int32(r.Min.Y), int32(r.Dx()), int32(r.Dy()),
			gl.RGBA, gl.UNSIGNED_BYTE, gl.Ptr(p.picture.Pix[p.picture.PixOffset(r.Min.X, r.Min.Y):]))
		gl.PixelStorei(gl.UNPACK_ROW_LENGTH, 0)
	}
	p.fresh, p.damage = false, image.Rectangle{}
}

func (p *presenter) blit() {
	var viewport [4]int32
	gl.GetIntegerv(gl.VIEWPORT, &viewport[0])
	width, height, top := int32(p.picture.Rect.Dx()), int32(p.picture.Rect.Dy()), viewport[3]
	gl.BindFramebuffer(gl.READ_FRAMEBUFFER, p.framebuffer)
	gl.FramebufferTexture2D(gl.READ_FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, p.texture, 0)
	// GL counts rows from the bottom.
	gl.BlitFramebuffer(0, 0, width, height, 0, top, width, top-height, gl.COLOR_BUFFER_BIT, gl.NEAREST)
	gl.BindFramebuffer(gl.READ_FRAMEBUFFER, 0)
}
