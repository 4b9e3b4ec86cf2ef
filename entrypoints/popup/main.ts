import { startVisit } from '../../components/popup/visit';
import '../../components/shared/styles.css';
import '../../components/popup/popup.css';

// The worker reads the page while the views and the database load.
void startVisit();
void import('../../components/popup/popup').then(({ showPopup }) => showPopup(document.body));
