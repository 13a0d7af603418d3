package screentest

import (
	"image"
	"math"
	"slices"
	"strconv"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
)

func (w *window) check(err error) {
	w.t.Helper()
	if err != nil {
		w.t.Fatal(err)
	}
}

// dial connects to the X server, for what xdotool cannot do.
func (w *window) dial() (*xgb.Conn, xproto.Window) {
	w.t.Helper()
	id, err := strconv.Atoi(w.id)
	w.check(err)
	server, err := xgb.NewConn()
	w.check(err)
	return server, xproto.Window(id)
}

// picture asks the X server for the window's pixels, so it shows what reached the screen.
func (w *window) picture() image.Image {
	w.t.Helper()
	w.xdotool("windowraise", w.id)
	// A post runs as a frame begins, so by the third an uncovered window has been painted and shown.
	var size image.Point
	for range 3 {
		begun := make(chan image.Point)
		w.stage.Post(func() { begun <- w.stage.Size() })
		size = <-begun
	}
	server, id := w.dial()
	defer server.Close()
	reply, err := xproto.GetImage(server, xproto.ImageFormatZPixmap, xproto.Drawable(id),
		0, 0, uint16(size.X), uint16(size.Y), math.MaxUint32).Reply()
	w.check(err)
	for pixel := range slices.Chunk(reply.Data, 4) {
		pixel[0], pixel[2], pixel[3] = pixel[2], pixel[0], 255 // X sends blue, green, red and a spare
	}
	return &image.RGBA{Pix: reply.Data, Stride: 4 * size.X, Rect: image.Rectangle{Max: size}}
}

// AskToClose sends a real window what a window manager's close button does.
func (s *Screen) AskToClose() {
	s.t.Helper()
	w := s.driver.(*window)
	server, id := w.dial()
	defer server.Close()
	w.check(AskToClose(server, id))
}

// AskToClose does the same to a window of any program.
func AskToClose(server *xgb.Conn, id xproto.Window) error {
	var atoms [2]xproto.Atom
	for i, name := range [2]string{"WM_PROTOCOLS", "WM_DELETE_WINDOW"} {
		reply, err := xproto.InternAtom(server, false, uint16(len(name)), name).Reply()
		if err != nil {
			return err
		}
		atoms[i] = reply.Atom
	}
	event := xproto.ClientMessageEvent{
		Format: 32, Window: id, Type: atoms[0],
		Data: xproto.ClientMessageDataUnionData32New([]uint32{uint32(atoms[1]), 0, 0, 0, 0}),
	}
	return xproto.SendEventChecked(server, false, id, xproto.EventMaskNoEvent, string(event.Bytes())).Check()
}
