import { render } from 'preact';
import '../../components/shared/styles.css';
import { Workbench } from '../../components/workbench/workbench';

render(<Workbench />, document.body);
