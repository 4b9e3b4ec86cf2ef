export const STYLE = `
* { box-sizing: border-box; }
body { margin: 0; background: #f7f5ef; color: #1c2621; font: 16px/1.55 Inter, system-ui, sans-serif; }
a { color: inherit; text-decoration: none; }
a:hover { text-decoration: underline; }
h1, h2, .firm { font-family: "Iowan Old Style", "Noto Serif", Georgia, serif; font-weight: 500; letter-spacing: -.02em; }
h1 { margin: 0; font-size: 48px; line-height: 1.1; }
h2 { margin: 44px 0 18px; font-size: 28px; }
h3 { margin: 14px 0 4px; font-size: 18px; letter-spacing: -.01em; }
header { background: #14352b; color: #f7f5ef; }
header nav, main, footer { max-width: 1160px; margin: auto; padding: 20px 32px; }
header nav { display: flex; gap: 32px; align-items: center; }
.firm { margin-right: auto; font-size: 22px; }
main { padding-top: 44px; min-height: 75vh; }
footer, .lede, .card p, dt { color: #56625b; }
footer { font-size: 14px; }
.lede { max-width: 640px; margin: 12px 0 0; font-size: 19px; }
.grid, .wall { display: grid; gap: 18px; margin: 0; padding: 0; list-style: none; }
.grid { grid-template-columns: repeat(auto-fill, minmax(300px, 1fr)); }
.wall { grid-template-columns: repeat(auto-fill, minmax(230px, 1fr)); }
.card, .wall li, dl { padding: 22px; border: 1px solid #e4e0d4; border-radius: 14px; background: #fff; }
.card p { min-height: 46px; margin: 0 0 14px; font-size: 15px; }
.tags { display: flex; gap: 6px; align-items: center; font-size: 13px; }
.tags span { padding: 3px 10px; border-radius: 20px; background: #eaf1ec; color: #1f5a47; }
.tags .stage { background: #f5efdf; color: #6f5410; }
.tags a { margin-left: auto; color: #1f5a47; font-weight: 500; }
img { display: block; }
.wall img { margin: auto; }
.pagination { display: flex; gap: 8px; justify-content: center; margin-top: 28px; }
.pagination a, .button { padding: 8px 16px; border: 1px solid #d8d3c4; border-radius: 10px; background: #fff; }
.pagination [aria-current], .button { border-color: #14352b; background: #14352b; color: #fff; }
.button { display: inline-block; margin-top: 28px; }
.profile { display: grid; grid-template-columns: 3fr 2fr; gap: 56px; align-items: start; }
.profile h1 { margin-top: 20px; }
dl { display: grid; grid-template-columns: auto 1fr; gap: 12px 28px; margin: 0; }
dd { margin: 0; font-weight: 500; }
`;
