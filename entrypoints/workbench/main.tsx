import { render } from 'preact';
import { Workbench } from '../../components/workbench/workbench';
import '../../components/shared/styles.css';

render(<Workbench />, document.body);
