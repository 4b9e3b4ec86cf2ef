// Scripts for `portfolioPage` that lengthen a list or turn its pages.

export const ADD_TEN = `let shown = 10;
  const addTen = () => $('#list').insertAdjacentHTML('beforeend', CARDS.slice(shown, (shown += 10)).join(''));`;

export const watchEnd = (root = 'null') => `${ADD_TEN}
    new IntersectionObserver(([end]) => end.isIntersecting && later(addTen), { root: ${root} }).observe($('#end'));`;

export const drawRows = (top: string, perLine = 1) => `
    const draw = () => {
      const first = Math.max(0, Math.floor((${top}) / 110) - 1);
      let html = '';
      for (let line = first; line < first + 10 && line * ${perLine} < CARDS.length; line++) {
        html += '<div class="line" style="position: absolute; display: flex; top: ' + line * 110 + 'px">' +
          CARDS.slice(line * ${perLine}, (line + 1) * ${perLine}).join('') + '</div>';
      }
      $('#list').innerHTML = html;
    };
    $('#list').style.cssText = 'position: relative; height: ' + Math.ceil(CARDS.length / ${perLine}) * 110 + 'px';
    document.addEventListener('scroll', () => requestAnimationFrame(draw), true);
    draw();`;

export const pager = (buttons: string, first = 1) => `let page;
    const open = (number) => {
      page = number;
      $('#list').innerHTML = CARDS.slice((page - 1) * 10, page * 10).join('');
      $('#pager').innerHTML = ${buttons};
    };
    $('#pager').onclick = ({ target }) => {
      location.hash = 'page-' + target.dataset.to;
      later(() => open(Number(target.dataset.to)));
    };
    open(${first});`;
