// Package raster reads the picture formats that no library serves well: BMP, TGA, PKM
// and PVR. Each has a function that reads the size from the header, and one that
// decodes once the caller has accepted that size. Short data gives io.ErrUnexpectedEOF
// before pixels are allocated. The decoders call pace about once a row.
package raster
