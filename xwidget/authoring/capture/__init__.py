"""A picture in, a grid out.

`picture` decodes; `faces` finds what may be squares; `lattice` joins them; `outline` says where the grid
ends; `sheet` lays it flat; `looks` measures its squares and lines; `separators` decides what they are.
"""
