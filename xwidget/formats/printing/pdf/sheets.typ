// Lays out the sheets that document.py describes. Their texts are strings, which Typst never takes for markup.
#let data = json(bytes(sys.inputs.data))

#let gutter = 4.5mm // between columns
#let gap = 4.5mm // above and below the grid
#let ink = rgb(data.color)
#let direction(is-rtl) = if is-rtl { rtl } else { ltr }
#let near = if data.rtl { right } else { left } // the side where a line begins
#let far = near.inv()
#let total(lengths) = lengths.sum(default: 0pt)

// ---- Texts

#let styles = (
  b: strong,
  i: emph,
  h: super.with(typographic: false),
  l: sub.with(typographic: false),
  u: underline,
  s: strike,
  x: body => box(rotate(180deg, body)), // paper cannot hide a spoiler, so it is upside down
)

#let styled(source) = {
  set text(dir: direction(source.rtl))
  set align(near)
  par(for (words, names) in source.spans {
    names.clusters().fold(words, (body, name) => styles.at(name)(body))
  })
}

// Lets a word that is wider than `width` break anywhere.
#let within(width, body) = {
  show regex("[\p{Latin}\p{Cyrillic}\p{Greek}\p{Tamil}\d_]{12,}"): word => context {
    if measure(word).width > width { word.text.clusters().map(box).join() } else { word }
  }
  body
}

#let passage(source) = {
  // A name is written after its label, in the direction of the page.
  let body = styled(if source.kind == "name" { source + (rtl: data.rtl) } else { source })
  if source.kind in ("byline", "counts") {
    block(above: 0.45em, text(0.9em, ink.lighten(20%), body))
  } else if source.kind == "name" {
    block(above: 1.7em, width: 60%, inset: (bottom: 0.25em), stroke: (bottom: 0.5pt + ink), body)
  } else if source.kind == "bank" {
    block(above: 0.9em, width: 100%, inset: 0.6em, radius: 0.3em, stroke: 0.5pt + ink, body)
  } else {
    block(above: 0.9em, body)
  }
}

#let head(sheet) = block(width: 100%, inset: (bottom: gap), {
  heading(text(17pt, styled(sheet.title)))
  sheet.above.map(passage).join()
})

#let foot(sheet) = if sheet.below != () {
  block(width: 100%, inset: (top: gap), sheet.below.map(passage).join())
}

#let list-heading(name) = block(sticky: true, width: 100%, inset: (bottom: 0.45em), {
  block(width: 100%, inset: (bottom: 0.2em), stroke: (bottom: 0.8pt + ink), heading(level: 2, name))
})

#let clue-body(line) = {
  styled(line.clue)
  for picture in line.pictures { image(bytes(picture), format: "svg", height: 4.8em, fit: "contain") }
}

// ---- The grid

// Its width and its height, in squares.
#let extent(grid) = (grid.cols, grid.rows).map(count => count + 2 * grid.margin / grid.side)

#let drawn(grid, cell) = {
  let unit = cell / grid.side
  let (width, height) = extent(grid).map(count => count * cell)
  let room = (grid.side - 4) * unit
  set text(dir: ltr, top-edge: "baseline", bottom-edge: "baseline")
  block(width: width, height: height, breakable: false, {
    place(top + left, image(bytes(grid.drawing), format: "svg", width: width, height: height))
    for label in grid.labels {
      let style = if label.kind == "marks" { "italic" } else { "normal" }
      let set-at(size) = text(size, rgb(label.color), style: style, label.text)
      let (scale, lift) = if label.tall { (0.9, 3 * unit) } else { (1, 0pt) }
      let size = label.size * unit * scale
      let natural = measure(set-at(size)).width
      let shrink = if natural > room { room / natural } else { 1 }
      let before = natural * shrink * (start: 0, middle: 0.5, end: 1).at(label.anchor)
      let (x, y) = (label.x, label.y).map(at => (at + grid.margin) * unit)
      place(top + left, dx: x - before, dy: y - lift, box(width: 2 * cell, align(left, set-at(size * shrink))))
    }
  })
}

// The size of a square: the one asked for or else `wanted`, and no more than the space allows.
#let cell-within(grid, space, wanted) = {
  let (cols, rows) = extent(grid)
  calc.min(if data.cell == none { wanted } else { data.cell * 1mm }, space.width / cols, space.height / rows)
}

// ---- Clues in columns

#let column-width(space, count) = (space.width - gutter * (count - 1)) / count

#let leading = if data.tall { 0.45 } else { 0.16 } // between lines, in ems like the next three
#let (clue-gap, number-gap, digit) = (leading + 0.26, 0.5, 0.58)
#let digits-in(list) = if list.lines.any(line => line.label.len() == 3) { 3 } else { 2 }

// For each list, its clues as blocks. The heading is part of the first, so that it never ends a column.
#let clue-blocks(sheet, font, width) = sheet.lists.map(list => {
  let digits = digits-in(list)
  let clue(line) = {
    let number = if line.label.len() > digits { auto } else { digit * digits * font }
    let body = within(width - (digit * digits + number-gap) * font, clue-body(line))
    let is-long = line.clue.spans.map(span => span.first().len()).sum(default: 0) > 600
    let row = grid(columns: (number, 1fr), gutter: number-gap * font, align(far, strong(line.label)), body)
    block(breakable: is-long, inset: (bottom: clue-gap * font), row)
  }
  let blocks = list.lines.map(clue)
  blocks.first() = list-heading(list.heading) + blocks.first()
  blocks.last() += v(0.7em)
  blocks.map(body => text(font, body))
})

// For each list, the length of each clue on one line, in ems.
#let lengths-in(sheet) = sheet.lists.map(list => list.lines.map(line => {
  measure(text(10pt, styled(line.clue))).width / 10pt
}))

// A little less than the height of all the clues. Measuring them is slow, so this rules most sizes out first.
#let rough-height(sheet, font, width) = total(sheet.lists.zip(sheet.lengths).map(((list, lengths)) => {
  let room = calc.max(1, width / font - digit * digits-in(list) - number-gap)
  let lines = lengths.map(length => calc.ceil(length / room)).sum()
  font * (lines * (1 + leading) + lengths.len() * (clue-gap - leading) + 2)
}))

// Where each column ends, when blocks of these heights are dealt in order. None if some are left over.
#let deal(heights, rooms) = {
  let (ends, next) = ((), 0)
  for room in rooms {
    while next < heights.len() and heights.at(next) <= room {
      room -= heights.at(next)
      next += 1
    }
    ends.push(next)
  }
  if next == heights.len() { ends }
}

// The least height, up to `most`, for which `fits` holds.
#let least(most, fits) = {
  let low = 0pt
  while most - low > 1pt {
    let middle = (low + most) / 2
    if fits(middle) { most = middle } else { low = middle }
  }
  most
}

#let heights-of(blocks, width) = blocks.map(body => measure(body, width: width).height)

#let cut(blocks, ends) = (0, ..ends).zip(ends).map(((from, to)) => blocks.slice(from, to))

// Each arrangement gives the size of a square, the columns, and how many of them stand beside the grid.
// It is none if the squares would be smaller than `smallest`, or the clues do not fit.

// The grid above `count` columns. With two, each list has its own.
#let grid-above(sheet, space, font, smallest, count) = {
  let width = column-width(space, count)
  let (_, rows) = extent(sheet.grid)
  let most = space.height - gap - rows * smallest
  if sheet.lists != () and rough-height(sheet, font, width) > most * count { return }
  let columns = clue-blocks(sheet, font, width)
  if count > 2 {
    let blocks = columns.flatten()
    let heights = heights-of(blocks, width)
    let ends(height) = deal(heights, (height,) * count)
    if ends(most) == none { return }
    columns = cut(blocks, ends(least(most, height => ends(height) != none)))
  }
  let needed = calc.max(-gap, ..columns.map(blocks => total(heights-of(blocks, width))))
  if needed > most + 0.1pt { return }
  let left-over = (width: space.width, height: space.height - gap - needed)
  (cell: cell-within(sheet.grid, left-over, data.largest-cell * 1mm), columns: columns, beside: 0)
}

// As in a newspaper: the first columns run down the page, and the grid stands on the others.
#let grid-in-corner(sheet, space, font, smallest, count, beside) = {
  let width = column-width(space, count)
  let corner = (width: space.width - beside * (width + gutter), height: space.height)
  let cell = cell-within(sheet.grid, corner, data.largest-cell * 1mm)
  let (cols, rows) = extent(sheet.grid)
  if width < 11.5 * font or cell < smallest or cell * cols < 0.9 * corner.width { return }
  let rooms(height) = (height,) * beside + (height - rows * cell - gap,) * (count - beside)
  if rooms(space.height).last() < 0pt or rough-height(sheet, font, width) > 0.96 * total(rooms(space.height)) {
    return
  }
  let blocks = clue-blocks(sheet, font, width).flatten()
  let heights = heights-of(blocks, width)
  let ends(height) = deal(heights, rooms(height))
  if ends(space.height) == none { return }
  (cell: cell, columns: cut(blocks, ends(least(space.height, height => ends(height) != none))), beside: beside)
}

#let arrangements = if data.few {
  ((2,), (3,)).map(counts => (..given) => grid-above(..given, ..counts))
} else {
  let corners = ((4, 1), (3, 1), (5, 1), (6, 2), (5, 2)).map(counts => (..given) => grid-in-corner(..given, ..counts))
  corners + ((4,), (3,)).map(counts => (..given) => grid-above(..given, ..counts))
}

// ---- Sheets

// The size of the passages, which are not made as small as the clues may be.
#let passage-size(font) = if data.font == none { calc.max(font, 8.5pt) } else { font }

#let space-between(sheet, page, font) = {
  let taken = measure(text(passage-size(font), head(sheet) + foot(sheet)), width: page.width).height
  (width: page.width, height: page.height - taken - 1pt)
}

// The first arrangement that puts the sheet on one page, in the largest type that allows one.
#let one-page(sheet, page) = for (points, millimetres) in data.steps {
  let font = points * 1pt
  let space = space-between(sheet, page, font)
  let smallest = cell-within(sheet.grid, page, millimetres * 1mm)
  for arrange in arrangements {
    let found = arrange(sheet, space, font, smallest)
    if found != none { return (..found, font: font) }
  }
}

#let in-columns(columns) = grid(columns: (1fr,) * columns.len(), gutter: gutter, ..columns.map(array.join))

#let fitted(sheet, page, fit) = {
  let (beside, under) = (fit.columns.slice(0, fit.beside), fit.columns.slice(fit.beside))
  let picture = align(if beside == () { center } else { far }, drawn(sheet.grid, fit.cell))
  let rest = picture + if under != () { v(gap) + in-columns(under) }
  let widths = beside.map(_ => column-width(page, fit.columns.len()))
  set text(passage-size(fit.font))
  head(sheet)
  grid(columns: (..widths, 1fr), gutter: gutter, ..beside.map(array.join), rest)
  foot(sheet)
}

// The head and the grid, for a sheet whose clues may take further pages.
#let opening(sheet, page, font, wanted) = {
  let left-over = page.height - measure(text(font, head(sheet)), width: page.width).height - 1pt
  let space = (width: page.width, height: if left-over > page.height / 2 { left-over } else { page.height })
  head(sheet)
  align(center, drawn(sheet.grid, cell-within(sheet.grid, space, wanted)))
}

#let font-or(points) = 1pt * if data.font == none { points } else { data.font }

#let running-on(sheet, page) = {
  let (font, count) = (font-or(data.running-on.font), if data.few { 2 } else { 4 })
  set text(font)
  opening(sheet, page, font, data.running-on.cell * 1mm)
  v(gap)
  columns(count, gutter: gutter, clue-blocks(sheet, font, column-width(page, count)).flatten().join())
  foot(sheet)
}

// The grid on a page of its own, then the clues with space for an editor's pencil, each beside its answer.
#let manuscript(sheet, page) = {
  let font = font-or(10.5)
  let row(line) = (
    align(far, strong(line.label)),
    within(page.width / 2, {
      clue-body(line)
      if line.annotation != none { block(above: 0.4em, text(0.9em, emph(styled(line.annotation)))) }
    }),
    within(page.width / 3, text(tracking: 0.02em, styled(line.answer))),
  )
  set text(font)
  opening(sheet, page, font, data.largest-cell * 1mm)
  foot(sheet)
  pagebreak()
  for list in sheet.lists {
    list-heading(list.heading)
    table(
      columns: (auto, 1fr, 36%),
      inset: (x: 0.4em, y: 0.6em),
      stroke: (_, y) => if y > 0 { (top: 0.3pt + luma(200)) },
      ..list.lines.map(row).flatten(),
    )
    v(1.6em, weak: true)
  }
}

#let margin = if data.manuscript { 20mm } else { 12mm }
#set document(title: data.title, author: data.author, keywords: data.keywords)
#set page(data.paper, margin: margin, footer: context if counter(page).get().first() > 1 {
  if data.manuscript { text(8pt, data.title + h(1fr) + counter(page).display()) }
})
#set text(font: data.fonts, fill: ink, lang: data.lang, dir: direction(data.rtl))
#set text(top-edge: 0.8em, bottom-edge: -0.2em, overhang: false)
#set par(leading: leading * 1em, spacing: 0pt)
#set block(spacing: 0pt)
#set heading(bookmarked: false)
#show heading: it => block(strong(it.body))
#show heading: set text(1em)
#show heading: set block(spacing: 0pt)

#for sheet in data.sheets {
  pagebreak(weak: true)
  context {
    let space = (width: page.width - 2 * margin, height: page.height - 2 * margin)
    if data.manuscript and sheet.lists != () { return manuscript(sheet, space) }
    let fit = if sheet.lists == () {
      let font = font-or(11)
      grid-above(sheet, space-between(sheet, space, font), font, 4mm, 2) + (font: font)
    } else { one-page(sheet + (lengths: lengths-in(sheet)), space) }
    if fit != none and "cell" in fit { fitted(sheet, space, fit) } else { running-on(sheet, space) }
  }
}
