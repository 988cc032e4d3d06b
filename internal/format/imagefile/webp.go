package imagefile

import (
	"errors"
	"image"

	"golang.org/x/image/webp"
)

func decodeWebP(data []byte, pace func()) (image.Image, error) {
	const flagsOffset, animatedFlag = 20, 2
	if hasAt(data, 12, "VP8X") && data[flagsOffset]&animatedFlag != 0 {
		return nil, errors.New("animation is not supported; export one frame, or a sprite sheet")
	}
	img, err := webp.Decode(pacedInput(data, pace))
	switch img := img.(type) {
	case *image.YCbCr:
		return fromVideoRange(&image.NYCbCrA{YCbCr: *img}, pace), nil
	case *image.NYCbCrA:
		return fromVideoRange(img, pace), nil
	}
	return img, err
}

// fromVideoRange converts the pixels of lossy WebP, whose luma runs from 16 to 235
// (BT.601). Package image would take it for JPEG's 0 to 255, and wash the picture out.
func fromVideoRange(src *image.NYCbCrA, pace func()) *image.NRGBA {
	level := func(v int32) byte { return byte(min(max(v>>16, 0), 255)) }
	dst := image.NewNRGBA(src.Rect)
	for y := range src.Rect.Dy() {
		pace()
		for x := range src.Rect.Dx() {
			luma := (int32(src.Y[y*src.YStride+x])-16)*76309 + 1<<15
			chroma := y/2*src.CStride + x/2
			cb, cr := int32(src.Cb[chroma])-128, int32(src.Cr[chroma])-128
			pixel := [4]byte{level(luma + 104597*cr), level(luma - 25675*cb - 53279*cr), level(luma + 132201*cb), 255}
			if src.A != nil {
				pixel[3] = src.A[y*src.AStride+x]
			}
			*(*[4]byte)(dst.Pix[y*dst.Stride+4*x:]) = pixel
		}
	}
	return dst
}
