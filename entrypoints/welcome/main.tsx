import { render } from 'preact';
import { Welcome } from '../../components/welcome/welcome';
import { comeForward } from '../../lib/platform/welcome';
import '../../components/shared/styles.css';

render(<Welcome />, document.body);
comeForward().catch(console.error);
