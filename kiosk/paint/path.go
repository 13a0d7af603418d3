package paint

import (
	"image"
	"image/draw"
	"math"
	"sync"

	"golang.org/x/image/vector"
)

// Path is a set of closed contours. One wound against another cuts a hole in it.
// Curves are already flattened, so a path stays true under any transform.
type Path [][]Point

// Map returns the path with every point transformed.
func (p Path) Map(transform func(Point) Point) Path {
	mapped := make(Path, len(p))
	for i, contour := range p {
		mapped[i] = make([]Point, len(contour))
		for j, point := range contour {
			mapped[i][j] = transform(point)
		}
	}
	return mapped
}

// Bounds is the smallest rectangle that holds the path.
func (p Path) Bounds() image.Rectangle {
	low, high := Point{math.Inf(1), math.Inf(1)}, Point{math.Inf(-1), math.Inf(-1)}
	for _, contour := range p {
		for _, point := range contour {
			low = Point{min(low.X, point.X), min(low.Y, point.Y)}
			high = Point{max(high.X, point.X), max(high.Y, point.Y)}
		}
	}
	if !(low.X < high.X && low.Y < high.Y) {
		return image.Rectangle{}
	}
	return image.Rect(floor(low.X), floor(low.Y), ceil(high.X), ceil(high.Y))
}

// Stroke returns the outline of a line through points, with round corners and ends.
func Stroke(points []Point, width float64) Path {
	radius := width / 2
	var path Path
	heading := 0.0
	for i := 1; i < len(points); i++ {
		from, to := points[i-1], points[i]
		if from == to {
			continue
		}
		before := heading
		heading = math.Atan2(to.X-from.X, from.Y-to.Y)
		left, right := heading-math.Pi/2, heading+math.Pi/2
		// Only the gap on the outside of a bend is filled: pieces that
		// overlapped would add up their soft edges and look ragged.
		switch turn := math.Remainder(heading-before, 2*math.Pi); {
		case path == nil:
			path = append(path, ArcPoints(from, radius, right, right+math.Pi))
		case turn > 0:
			path = append(path, append(ArcPoints(from, radius, left-turn, left), from))
		case turn < 0:
			path = append(path, append(ArcPoints(from, radius, right, right-turn), from))
		}
		path = append(path, []Point{
			from.Polar(radius, left), to.Polar(radius, left), to.Polar(radius, right), from.Polar(radius, right),
		})
	}
	if path != nil {
		path = append(path, ArcPoints(points[len(points)-1], radius, heading-math.Pi/2, heading+math.Pi/2))
	}
	return path
}

// Path fills a path.
func (c Canvas) Path(path Path, ink Ink) {
	// The mask ignores the clip, so that a partial repaint matches a whole one exactly.
	bounds := path.Bounds().Intersect(c.Image.Rect)
	if bounds.Overlaps(c.Clip) {
		c.stencil(path.mask(bounds), image.Point{}, ink)
	}
}

var rasterizers = sync.Pool{New: func() any { return new(vector.Rasterizer) }}

func (p Path) mask(bounds image.Rectangle) *image.Alpha {
	mask := image.NewAlpha(bounds)
	if bounds.Empty() {
		return mask
	}
	raster := rasterizers.Get().(*vector.Rasterizer)
	defer rasterizers.Put(raster)
	raster.Reset(bounds.Dx(), bounds.Dy())
	raster.DrawOp = draw.Src
	for _, contour := range p {
		for i, point := range contour {
			x, y := float32(point.X-float64(bounds.Min.X)), float32(point.Y-float64(bounds.Min.Y))
			if i == 0 {
				raster.MoveTo(x, y)
			} else {
				raster.LineTo(x, y)
			}
		}
		raster.ClosePath()
	}
	raster.Draw(mask, bounds, image.Opaque, image.Point{})
	return mask
}
