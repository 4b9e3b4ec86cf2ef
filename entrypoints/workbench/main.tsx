import { render } from 'preact';
import { Workbench } from '../../components/workbench/workbench';
import { askWorker } from '../../lib/platform/messages';
import '../../components/shared/styles.css';

render(<Workbench />, document.body);
askWorker('ageRecords', {}).catch(console.error);
